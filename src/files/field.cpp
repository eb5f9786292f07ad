#include "files/field.h"

#include "text/input_error.h"

#include <fmt/format.h>
#include <utility>

namespace deepwell::inline files {

Field integerField(std::string key, int& variable, int least, int most) {
    return {std::move(key),
            [&variable, least, most](const TomlValue& value) { variable = value.asInteger(least, most); },
            [&variable] { return std::to_string(variable); },
            fmt::format("{} to {}", least, most),
            {most - least + 1, [&variable, least] { return variable - least; },
             [&variable, least](int place) { variable = least + place; }, true}};
}

Field integerListField(std::string key, std::vector<int>& variable, std::size_t longest, int least, int most,
                       std::size_t shortest) {
    return listField(
        std::move(key), variable, longest, [least, most](const TomlValue& item) { return item.asInteger(least, most); },
        [](int number) { return std::to_string(number); }, shortest);
}

Field integerOrWordField(std::string key, int& variable, int least, int most, const std::string& word, int special) {
    const auto read = [=, &variable](const TomlValue& value) {
        const bool isWord = value.type == TomlValue::Type::Text && lowerCase(trimmed(value.text)) == word;
        if (!isWord && (value.type != TomlValue::Type::Integer || value.number < least || value.number > most)) {
            value.failExpecting({"fault.toml.integer_or_word", {least, most, word}});
        }
        variable = isWord ? special : static_cast<int>(value.number);
    };
    return {std::move(key),
            read,
            [=, &variable] { return variable == special ? tomlString(word) : std::to_string(variable); },
            fmt::format("{} to {}, or \"{}\"", least, most, word),
            {most - least + 2, [=, &variable] { return (variable == special ? most + 1 : variable) - least; },
             [=, &variable](int place) { variable = least + place > most ? special : least + place; }, true}};
}

Field flagField(std::string key, bool& variable) {
    return {std::move(key),
            [&variable](const TomlValue& value) { variable = value.asFlag(); },
            [&variable] { return variable ? "true" : "false"; },
            "true or false",
            {2, [&variable] { return variable ? 1 : 0; }, [&variable](int place) { variable = place == 1; }}};
}

Field wordField(std::string key, std::string& variable, const std::vector<std::string>& words) {
    Field field = textField(std::move(key), variable);
    field.read = [&variable, words](const TomlValue& value) { variable = words[value.asChoice(words)]; };
    field.range = quotedList(words);
    field.scale = {static_cast<int>(words.size()),
                   [&variable, words] { return static_cast<int>(std::ranges::find(words, variable) - words.begin()); },
                   [&variable, words](int place) { variable = words[place]; }};
    return field;
}

std::string quotedList(const std::vector<std::string>& words) {
    std::vector<std::string> quoted(words.size());
    std::ranges::transform(words, quoted.begin(), tomlString);
    return joined(quoted, ", ");
}

Field textField(std::string key, std::string& variable) {
    return {std::move(key), [&variable](const TomlValue& value) { variable = value.asText(); },
            [&variable] { return tomlString(variable); }};
}

const Field* findField(const std::vector<Field>& fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

void readField(const TomlValue& entry, const std::vector<Field>& fields) {
    const Field* field = findField(fields, entry.key);
    if (field == nullptr) {
        std::vector<std::string> keys(fields.size());
        std::ranges::transform(fields, keys.begin(), &Field::key);
        entry.fail({"fault.toml.unknown_key", {suggestion(entry.key, keys)}});
    }
    field->read(entry);
}

void readFields(const TomlValue& table, const std::vector<Field>& fields) {
    for (const TomlValue& entry : table.asTable()) {
        readField(entry, fields);
    }
}

std::string spellFields(const std::vector<Field>& fields, const std::vector<Field>& defaults) {
    std::string text;
    for (const Field& field : fields) {
        if (const Field* usual = findField(defaults, field.key); usual == nullptr || usual->spell() != field.spell()) {
            text += fmt::format("{} = {}\n", field.key, field.spell());
        }
    }
    return text;
}

void readNotation(const TomlValue& value, const std::function<void(std::string_view)>& read) {
    const std::string& text = value.asText();
    try {
        read(text);
    } catch (const InputError& error) {
        value.fail(error.diagnostic());
    }
}

} // namespace deepwell::inline files
