#pragma once

#include "core/rules.h"
#include "rules/look.h"

#include <cstdint>
#include <memory>
#include <string>

namespace deepwell::inline rules {

constexpr int rulesetVersion = 1;

/// The rules of a game, together with its name, description and look.
struct Ruleset {
    /// Its file's name, without the extension and in lower case.
    std::string id;
    std::string name;
    std::string description;
    /// Its place in the menu; the lowest comes first.
    int order = 100;
    /// The heading that the menu lists a built-in ruleset under.
    std::string group;
    /// Whether the ruleset comes with the game. Only those have their name and description translated.
    bool builtIn = false;
    Look look;
    std::shared_ptr<const Rules> rules;
    /// How many of the well's columns were added to make room for players who share it.
    int addedColumns = 0;
};

/// Checks a ruleset file's table and builds the ruleset. Throws InputError.
Ruleset rulesetFromToml(const std::string& id, const TomlValue& table);

/// Returns the text of a ruleset file that gives the same ruleset again, with every key spelled out.
std::string rulesetToToml(const Ruleset& ruleset);
/// Returns the text of a ruleset file like `rulesetToToml`, but leaves out the rules and looks that are at their
/// defaults.
std::string rulesetToShortToml(const Ruleset& ruleset);

/// Returns a hash that changes whenever the rules do, so that an edited ruleset keeps separate records. It leaves out
/// what is chosen in the menu: the difficulty or else the start level, and the columns added for a shared well.
std::uint64_t fingerprintOf(const Ruleset& ruleset);

} // namespace deepwell::inline rules
