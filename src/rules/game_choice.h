#pragma once

#include "core/game.h"
#include "rules/modes.h"
#include "rules/ruleset.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace deepwell::inline rules {

/// Returns the ruleset with a well at least 14 wide, which gives two players who share it room to work.
Ruleset widenedForTwo(Ruleset ruleset);

/// This comes before the speed in the name of a start that is faster than usual, as in "speed200".
constexpr std::string_view speedPrefix = "speed";
/// This follows the level in the name of a start with the heart option.
constexpr std::string_view heartSuffix = "heart";

/// The ways to start these rules that a menu offers: the same rules at each difficulty, start level or start speed.
std::vector<Rules> startsOf(const Rules& rules);
/// Returns the name of the start that these rules are set to, such as "hard", "5" or "speed200". It is empty at the
/// usual speed of rules that have no difficulties or start levels.
std::string startNameOf(const Rules& rules);
/// Returns the ruleset set to the start of that name, or unchanged if it offers no such start.
Ruleset startingAt(Ruleset ruleset, std::string_view startName);

/// What a player picks to play.
struct GameChoice {
    Ruleset ruleset;
    Mode mode = defaultMode();

    /// Returns a setup with the fewest seats that the mode allows, all for people. A daily game takes the date in
    /// place of `seed`.
    [[nodiscard]] MatchSetup setup(std::uint64_t seed, std::int64_t calendarTime) const;
};

/// Returns Versus with this ruleset, or Together in a well that is widened for two.
GameChoice multiplayerChoice(const Ruleset& ruleset, bool together);

} // namespace deepwell::inline rules
