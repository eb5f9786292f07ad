#pragma once

#include "files/toml_value.h"

#include "files/words.h"

#include <algorithm>
#include <functional>

namespace deepwell {

/// Ties one key of a TOML file to a variable, so that a single list of fields both reads and writes a format.
/// A field refers to its variable and must not outlive it.
struct Field {
    std::string key;
    /// Throws InputError and leaves the variable alone if the value is wrong.
    std::function<void(const TomlValue&)> read;
    std::function<std::string()> spell;
};

Field integerField(std::string key, int& variable, int least, int most);
Field integerListField(std::string key, std::vector<int>& variable, std::size_t longest, int least, int most);
Field flagField(std::string key, bool& variable);
Field textField(std::string key, std::string& variable);

/// A number, or the `word` that stands for the value `special`.
Field integerOrWordField(std::string key, int& variable, int least, int most, std::string word, int special);

/// `names` are in the order of the enumeration.
template <typename Choice>
Field choiceField(std::string key, Choice& variable, const std::vector<std::string>& names) {
    return {std::move(key),
            [&variable, names](const TomlValue& value) { variable = static_cast<Choice>(value.asChoice(names)); },
            [&variable, names] { return tomlString(names[static_cast<std::size_t>(variable)]); }};
}

/// A list of 1 to `longest` items, each read from a TomlValue by `readItem` and spelled by `spellItem`.
template <typename Item, typename Read, typename Spell>
Field listField(std::string key, std::vector<Item>& variable, std::size_t longest, Read readItem, Spell spellItem) {
    const auto read = [&variable, longest, readItem](const TomlValue& value) {
        std::vector<Item> items;
        std::ranges::transform(value.asList(1, longest), std::back_inserter(items), readItem);
        variable = items;
    };
    const auto spell = [&variable, spellItem] {
        std::vector<std::string> items(variable.size());
        std::ranges::transform(variable, items.begin(), spellItem);
        return "[" + joined(items, ", ") + "]";
    };
    return {std::move(key), read, spell};
}

const Field* findField(const std::vector<Field>& fields, std::string_view key);

/// Reads each entry of a table into its field. Throws InputError, also for a key that has no field.
void readFields(const TomlValue& table, const std::vector<Field>& fields);

} // namespace deepwell
