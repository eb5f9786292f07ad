#pragma once

#include "core/game.h"
#include "rules/ruleset.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace deepwell {

/// Throws InputError, with the nearest name for a typo.
const Mode& modeCalled(std::string_view id);
std::vector<std::string> modeIds();

/// Those for two players too. Null if there is none.
const Mode* findMode(std::string_view id);

/// The same, but it throws as `modeCalled` does.
const Mode& anyModeCalled(std::string_view id);

/// At least 14 wide, which gives each of two players in one well room to work.
Ruleset widenedForTwo(Ruleset ruleset);

/// The UTC date of a time in seconds since 1970, as the number 20261225.
std::uint64_t dateNumber(std::int64_t calendarTime);

/// The ways to start these rules that a menu offers: the same rules at each difficulty, or else at each level.
std::vector<Rules> startsOf(const Rules& rules);
/// Such as "hard" or "5"; empty if the rules offer no choice.
std::string startNameOf(const Rules& rules);
/// The ruleset at the start of that name, or as it is if it has none such.
Ruleset startingAt(Ruleset ruleset, std::string_view startName);

/// What a player picks to play.
struct GameChoice {
    Ruleset ruleset;
    Mode mode = modes.front();

    /// A daily game ignores `seed` for the date.
    [[nodiscard]] GameSetup setup(std::uint64_t seed, std::int64_t calendarTime) const {
        return {.rules = ruleset.rules, .mode = mode, .seed = mode.daily ? dateNumber(calendarTime) : seed};
    }
};

} // namespace deepwell
