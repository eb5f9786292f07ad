#include "files/field.h"

#include "files/words.h"

#include <algorithm>

namespace deepwell {

Field integerField(std::string key, int& variable, int least, int most) {
    return {std::move(key),
            [&variable, least, most](const TomlValue& value) { variable = value.asInteger(least, most); },
            [&variable] { return std::to_string(variable); }};
}

Field integerListField(std::string key, std::vector<int>& variable, int least, int most) {
    const auto read = [&variable, least, most](const TomlValue& value) {
        constexpr std::size_t longestList = 100;
        std::vector<int> numbers;
        for (const TomlValue& item : value.asList(1, longestList)) {
            numbers.push_back(item.asInteger(least, most));
        }
        variable = numbers;
    };
    const auto spell = [&variable] {
        std::vector<std::string> items(variable.size());
        std::ranges::transform(variable, items.begin(), [](int number) { return std::to_string(number); });
        return "[" + joined(items, ", ") + "]";
    };
    return {std::move(key), read, spell};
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
