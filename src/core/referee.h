#pragma once

#include "core/events.h"
#include "core/game_state.h"

namespace deepwell {

/// Rules on the well as a whole: locks, clears, garbage and the end. It borrows the state and keeps none of its own.
class Referee {
public:
    Referee(GameState& game, EventLog* log) : game_(game), rules_(*game.rules), log_(log) {}

    /// Writes the piece into the well and scores it, which may end the game. Returns whether it cleared a row.
    bool settle(const Piece& piece, Spin spin);
    /// Where the piece enters. With no room for it the game ends, or in a sandbox the stack sinks until there is.
    std::optional<Piece> admit(const Piece& piece);
    /// Pushes in one row, and the piece in play ahead of it if need be.
    void raiseGarbage();
    void end(Ending ending, std::optional<Piece> culprit = std::nullopt);
    void report(GameEvent event);

    [[nodiscard]] bool over() const { return game_.ending != Ending::None; }

private:
    void speedUp(const Tally& before);
    [[nodiscard]] bool goalReached() const;
    [[nodiscard]] bool toppedOut(const Piece& locked, RowSet cleared) const;

    GameState& game_;
    const Rules& rules_;
    EventLog* log_;
};

} // namespace deepwell
