#pragma once

#include "core/types.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace deepwell {

/// What a mode's record is.
enum class Measure : std::uint8_t { Score, ShortestTime, LongestTime, None };

/// How many play, and where.
enum class Company : std::uint8_t { Alone, SharedWell, TwoWells };

/// A goal laid over any ruleset.
struct Mode {
    std::string_view id;
    Measure measure = Measure::Score;
    /// Played against the clock: it counts down first, shows its time and restarts at once.
    bool timed = false;
    bool speedsUp = false;
    /// 0 for none.
    int lineGoal = 0;
    Millis timeLimit = never;
    /// Rows of garbage to start with; clearing them all is the goal.
    int rowsToDig = 0;
    bool garbageRises = false;
    /// From then on garbage rises fast, so that the game ends.
    Millis rushAt = never;
    /// The date is the seed.
    bool daily = false;
    /// No gravity and no end, and the position can be edited.
    bool sandbox = false;
    Company company = Company::Alone;

    [[nodiscard]] constexpr int seats() const { return company == Company::Alone ? 1 : 2; }

    /// Whether two games of it start alike and have an end in sight, so that one can be run against the other.
    [[nodiscard]] constexpr bool isRace() const { return timed && !garbageRises && company == Company::Alone; }

    /// A run against a time limit that is restarted was a false start, not a result.
    [[nodiscard]] constexpr bool countsIfGivenUp() const { return timeLimit == never; }

    bool operator==(const Mode&) const = default;
};

inline constexpr Mode versusMode{.id = "versus",
                                 .measure = Measure::None,
                                 .timed = true,
                                 .rushAt = std::chrono::minutes(2),
                                 .company = Company::TwoWells};
inline constexpr Mode togetherMode{.id = "together", .speedsUp = true, .company = Company::SharedWell};

/// Every mode for one player, the default first.
inline constexpr auto modes = std::to_array<Mode>({
    {.id = "endless", .speedsUp = true},
    {.id = "marathon", .speedsUp = true, .lineGoal = 150},
    {.id = "sprint", .measure = Measure::ShortestTime, .timed = true, .lineGoal = 40},
    {.id = "ultra", .timed = true, .timeLimit = std::chrono::minutes(2)},
    {.id = "dig", .measure = Measure::ShortestTime, .timed = true, .rowsToDig = 10},
    {.id = "survival", .measure = Measure::LongestTime, .timed = true, .speedsUp = true, .garbageRises = true},
    {.id = "daily", .timed = true, .timeLimit = std::chrono::minutes(2), .daily = true},
    {.id = "practice", .measure = Measure::None, .sandbox = true},
});

} // namespace deepwell
