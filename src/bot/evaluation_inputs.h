#pragma once

#include "bot/board.h"

#include <algorithm>

namespace deepwell::inline bot {

/// What a lock did, which is all that an evaluation knows of a move.
struct LockFacts {
    /// The height of the piece's middle, in half rows.
    int landingHeight = 0;
    Board::Cleared cleared;
    Clear clear;
    int attack = 0;
    /// Whether the piece was a T that can spin.
    bool isT = false;
    /// Whether the clear ended a run of back-to-back clears.
    bool breaksChain = false;
};

/// What an evaluation knows of a position besides its board.
struct Outlook {
    /// This counts only the visible rows.
    int wellHeight = 0;
    bool spinsCount = false;
    /// Whether the rules have the kick that a T-spin triple takes.
    bool longKicks = false;
    bool backToBack = false;
    int clearStreak = 0;
    /// How many pieces will be placed before each of the next two Ts. Beyond the previews this is an estimate.
    std::array<int, 2> waitsForT{};
    bool holdsT = false;
    /// Whether the held piece is a straight one of four cells or more.
    bool holdsI = false;
};

/// Returns the `wellHeight` of an Outlook when `incoming` rows of garbage are waiting. The danger penalty begins half
/// way up the well, so taking two rows off the height for each of them makes the penalty begin one row lower.
inline int wellHeightUnderAttack(const Rules& rules, int incoming) {
    return rules.height - 2 * std::min(incoming, rules.height / 3);
}

} // namespace deepwell::inline bot
