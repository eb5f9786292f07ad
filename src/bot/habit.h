#pragma once

#include "bot/mistake.h"

#include <functional>

namespace deepwell::inline bot {

constexpr int gamesForAHabit = 20;

/// The kind of mistake that has cost a player the most over several games.
struct Habit {
    enum class Trend : std::uint8_t { Unknown, Better, Steady, Worse };

    MistakeKind kind = MistakeKind::Hole;
    int games = 0;
    /// How often it happened in 100 pieces, in the earlier and in the later half of the games.
    double before = 0;
    double lately = 0;
    Trend trend = Trend::Unknown;
};

/// Judges the player's own seat in each replay. The replays must come oldest first, and any that desyncs is skipped.
/// Returns nothing if there are no mistakes, or once `wanted` returns false.
std::optional<Habit> costliestHabit(const std::vector<Replay>& replays, const std::function<bool()>& wanted);

} // namespace deepwell::inline bot
