#pragma once

#include "core/events.h"
#include "core/game_state.h"
#include "core/movement.h"

namespace deepwell {

/// Steers one player's piece through the present tick. It borrows the state and keeps none of its own.
class Pilot {
public:
    Pilot(GameState& game, EventLog* log) : game_(game), rules_(*game.rules), player_(game.player), log_(log) {}

    void enter(const Piece& piece);
    void spawn();
    void press(Action action);
    void release(Action action);
    void fireTimers();

private:
    void steer(Piece& piece, Action action);
    void repeatShift();
    bool shift(Piece& piece, int direction);
    void slide();
    void turn(Piece& piece, Turn turn);
    bool descend(Piece& piece);
    void softDrop(Piece& piece);
    void hardDrop(Piece piece);
    void lock(Piece piece);
    void endGame(const Piece& piece);
    void report(GameEvent event);

    GameState& game_;
    const Rules& rules_;
    Player& player_;
    EventLog* log_;
};

} // namespace deepwell
