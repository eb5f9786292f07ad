#pragma once

#include "bot/judge.h"
#include "files/strings.h"
#include "replay/timeline.h"
#include <functional>
#include <string>
#include <vector>

namespace deepwell {

/// One piece's turn, from its entry to its lock.
struct Decision {
    /// Counted from 1.
    int piece = 0;
    /// When it entered.
    Moment moment;
    Position position;
    Move played;
};

struct Mistake {
    Decision decision;
    Verdict verdict;
};

struct Review {
    /// Of the stack at the start, and after each piece.
    std::vector<int> health;
    /// At most three, the worst first.
    std::vector<Mistake> mistakes;
};

/// `progress` is told the share that is done, and returns whether to go on.
Review reviewGame(const Timeline& timeline, const std::function<bool(double)>& progress);

/// The move that a lock was, for a piece that entered in this position.
Move moveOf(const Rules& rules, const Position& position, const GameEvent& lock);

/// The position that the coach judges from, in a game that has a piece in play.
Position coachedPosition(const Game& game);

std::string wordsFor(const Strings& strings, const Reason& reason);

} // namespace deepwell
