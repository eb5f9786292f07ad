#pragma once

#include "bot/board.h"
#include "core/game.h"

#include <optional>
#include <vector>

namespace deepwell {

/// A tap, or a direction held until the wall.
struct Press {
    Action action;
    bool held = false;
};

/// The fewest presses that bring a piece from its entry to the columns of a placement on an open field, with no half
/// turn. None if nothing does.
std::optional<std::vector<Press>> shortestPresses(const Rules& rules, const Piece& entering, const Placement& target);

/// Counts the pieces that took more presses than they needed.
class FinesseCounter {
public:
    explicit FinesseCounter(const Game& game) : well_(game.well()), entered_(game.player().piece) {}

    void onPress(Action action);

    /// `game` is as the events have left it.
    void follow(const EventLog& events, const Game& game);

    [[nodiscard]] int faults() const { return faults_; }

    /// What would have done for the last piece, if that was a fault.
    [[nodiscard]] const std::optional<std::vector<Press>>& advice() const { return advice_; }

private:
    void judge(const Rules& rules, const Piece& locked);

    Well well_;
    std::optional<Piece> entered_;
    int presses_ = 0;
    int faults_ = 0;
    std::optional<std::vector<Press>> advice_;
};

} // namespace deepwell
