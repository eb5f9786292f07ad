#pragma once

#include "core/rules.h"
#include "rules/look.h"

#include <cstdint>
#include <memory>
#include <string>

namespace deepwell {

constexpr int rulesetVersion = 1;

/// The rules of a game, with the words that present it.
struct Ruleset {
    /// Its file's name, without the extension and in lower case.
    std::string id;
    std::string name;
    std::string description;
    /// Its place in the menu; the lowest comes first.
    int order = 100;
    /// Only the game's own rulesets have their words translated.
    bool builtIn = false;
    Look look;
    std::shared_ptr<const Rules> rules;
    /// Of the well's columns, those that were added to make room for two players.
    int addedColumns = 0;
};

/// Checks a ruleset file's table and builds the ruleset. Throws InputError.
Ruleset rulesetFromToml(const std::string& id, const TomlValue& table);

/// A file that gives the same ruleset again, with every key spelled out.
std::string rulesetToToml(const Ruleset& ruleset);

/// Changes whenever the rules do, so that an edited ruleset keeps separate records. What the menu offers and
/// chooses stays out: the difficulty or else the start level, and the columns added for two.
std::uint64_t fingerprintOf(const Ruleset& ruleset);

} // namespace deepwell
