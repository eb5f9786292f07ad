#pragma once

#include "bot/coach.h"
#include "bot/finesse.h"

namespace deepwell::inline bot {

/// One position to be played right. It is a mode without gravity, and a way to solve it.
struct Exercise {
    /// What decides whether it was played right, beyond the mode's goal.
    enum class Check : std::uint8_t { Goal, Finesse, Coach };

    Ruleset ruleset;
    Mode mode;
    std::vector<Placement> solution;
    Check check = Check::Goal;
    /// The move of the past game that the exercise was made from.
    std::optional<Placement> mistake;
};

/// The position and the moves of a mistake, which can be saved and played without the game that it was made in.
struct MistakePosition {
    MistakeKind kind = MistakeKind::Hole;
    Start start;
    Placement played;
    /// The better move. For a perfect clear it is followed by the rest of them.
    std::vector<Placement> better;
};

MistakePosition mistakePositionOf(const Mistake& mistake);
Exercise exerciseOf(const Ruleset& ruleset, const MistakePosition& mistake);

/// A mode whose goal is to put one piece in this place.
Mode aimingAt(const Rules& rules, Mode mode, const Placement& placement);

struct Assessment {
    bool passed = false;
    /// The key of the words for it. They may take the `reason` as their {0}.
    std::string_view words;
    std::optional<Reason> reason;
};

/// Judges an attempt that has ended in this `game`. `firstLock` is the event of its first piece.
Assessment assess(const Exercise& exercise, const Game& game, const GameEvent& firstLock,
                  const FinesseCounter& finesse);

} // namespace deepwell::inline bot
