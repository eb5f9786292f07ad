#pragma once

#include "files/toml_value.h"
#include "text/words.h"

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace deepwell::inline files {

/// A field's values in order, for a menu to step through.
struct Scale {
    /// How many values there are. It is 0 for a field that a menu can't step through.
    int count = 0;
    std::function<int()> place;
    std::function<void(int)> moveTo;
    /// A menu shows a numeric field as a slider. The values of any other field wrap around at the ends.
    bool numeric = false;
};

/// Ties one key of a TOML file to a variable, so that a single list of fields both reads and writes a format.
/// A field refers to its variable and must not outlive it.
struct Field {
    std::string key;
    /// Throws InputError and leaves the variable alone if the value is wrong.
    std::function<void(const TomlValue&)> read;
    std::function<std::string()> spell;
    /// Describes the values that the field accepts, such as "0 to 100".
    std::string range;
    Scale scale;
};

Field integerField(std::string key, int& variable, int least, int most);
Field integerListField(std::string key, std::vector<int>& variable, std::size_t longest, int least, int most,
                       std::size_t shortest = 1);
Field flagField(std::string key, bool& variable);
Field textField(std::string key, std::string& variable);

/// Makes a field that takes a number, or else the `word` that stands for the value `special`.
Field integerOrWordField(std::string key, int& variable, int least, int most, const std::string& word, int special);

/// Makes a field that takes one of `words` and stores it as text.
Field wordField(std::string key, std::string& variable, const std::vector<std::string>& words);

/// Returns the words in quotes, with commas between them.
std::string quotedList(const std::vector<std::string>& words);

/// Makes a field for an enum. `names` must be in the order of its enumerators.
template <typename Choice>
Field choiceField(std::string key, Choice& variable, const std::vector<std::string>& names) {
    return {std::move(key),
            [&variable, names](const TomlValue& value) { variable = static_cast<Choice>(value.asChoice(names)); },
            [&variable, names] { return tomlString(names[static_cast<std::size_t>(variable)]); },
            quotedList(names),
            {static_cast<int>(names.size()), [&variable] { return static_cast<int>(variable); },
             [&variable](int place) { variable = static_cast<Choice>(place); }}};
}

/// Spells a TOML list, with `spellItem` for each of its items.
template <typename Item, typename Spell>
std::string spellList(const std::vector<Item>& list, Spell spellItem) {
    std::vector<std::string> items(list.size());
    std::ranges::transform(list, items.begin(), spellItem);
    return "[" + joined(items, ", ") + "]";
}

/// A list of `shortest` to `longest` items, each read from a TomlValue by `readItem` and spelled by `spellItem`.
/// An item without brackets is a list of one.
template <typename Item, typename Read, typename Spell>
Field listField(std::string key, std::vector<Item>& variable, std::size_t longest, Read readItem, Spell spellItem,
                std::size_t shortest = 1) {
    const auto read = [=, &variable](const TomlValue& value) {
        std::vector<Item> items;
        if (value.type == TomlValue::Type::List) {
            std::ranges::transform(value.asList(shortest, longest), std::back_inserter(items), readItem);
        } else {
            items.push_back(readItem(value));
        }
        variable = items;
    };
    return {std::move(key), read, [&variable, spellItem] { return spellList(variable, spellItem); }};
}

const Field* findField(const std::vector<Field>& fields, std::string_view key);

/// Reads an entry of a table into its field. Throws InputError, also for a key that has no field.
void readField(const TomlValue& entry, const std::vector<Field>& fields);

/// Reads each entry of a table into its field. Throws InputError, also for a key that has no field.
void readFields(const TomlValue& table, const std::vector<Field>& fields);

/// Writes a TOML line for each field. A field is left out if it has the same value among the `defaults`.
std::string spellFields(const std::vector<Field>& fields, const std::vector<Field>& defaults = {});

/// Passes a text value to `read`, which parses a notation of its own such as a board. An InputError that `read` throws
/// gets the value's place and key.
void readNotation(const TomlValue& value, const std::function<void(std::string_view)>& read);

} // namespace deepwell::inline files
