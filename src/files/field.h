#pragma once

#include "files/toml_value.h"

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
Field integerListField(std::string key, std::vector<int>& variable, int least, int most);
Field flagField(std::string key, bool& variable);
Field textField(std::string key, std::string& variable);

const Field* findField(const std::vector<Field>& fields, std::string_view key);

/// Reads each entry of a table into its field. Throws InputError, also for a key that has no field.
void readFields(const TomlValue& table, const std::vector<Field>& fields);

} // namespace deepwell
