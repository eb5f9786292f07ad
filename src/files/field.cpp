#include "files/field.h"

#include <fmt/core.h>

namespace deepwell {

Field integerField(std::string key, int& variable, int least, int most) {
    return {std::move(key),
            [&variable, least, most](const TomlValue& value) { variable = value.asInteger(least, most); },
            [&variable] { return std::to_string(variable); }};
}

Field integerListField(std::string key, std::vector<int>& variable, std::size_t longest, int least, int most) {
    return listField(
        std::move(key), variable, longest, [least, most](const TomlValue& item) { return item.asInteger(least, most); },
        [](int number) { return std::to_string(number); });
}

Field integerOrWordField(std::string key, int& variable, int least, int most, std::string word, int special) {
    const auto read = [=, &variable](const TomlValue& value) {
        const bool isWord = value.type == TomlValue::Type::Text && lowerCase(trimmed(value.text)) == word;
        if (!isWord && (value.type != TomlValue::Type::Integer || value.number < least || value.number > most)) {
            value.failExpecting(fmt::format("a whole number from {} to {}, or \"{}\"", least, most, word));
        }
        variable = isWord ? special : static_cast<int>(value.number);
    };
    return {std::move(key), read, [&variable, word = std::move(word), special] {
                return variable == special ? tomlString(word) : std::to_string(variable);
            }};
}

Field flagField(std::string key, bool& variable) {
    return {std::move(key), [&variable](const TomlValue& value) { variable = value.asFlag(); },
            [&variable] { return variable ? "true" : "false"; }};
}

Field textField(std::string key, std::string& variable) {
    return {std::move(key), [&variable](const TomlValue& value) { variable = value.asText(); },
            [&variable] { return tomlString(variable); }};
}

const Field* findField(const std::vector<Field>& fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

void readFields(const TomlValue& table, const std::vector<Field>& fields) {
    for (const TomlValue& entry : table.asTable()) {
        if (const Field* field = findField(fields, entry.key)) {
            field->read(entry);
        } else {
            std::vector<std::string> keys(fields.size());
            std::ranges::transform(fields, keys.begin(), &Field::key);
            entry.fail("no such key" + suggestion(entry.key, keys));
        }
    }
}

} // namespace deepwell
