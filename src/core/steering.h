#pragma once

#include "core/referee.h"
#include "core/rotation.h"

namespace deepwell {

/// Steers one player's piece through the present tick. It borrows the state and keeps none of its own.
class Steering {
public:
    Steering(GameState& game, EventLog* log, int seat = 0)
        : game_(game), rules_(*game.rules), seat_(seat), player_(game.at(seat)), flight_(player_.flight),
          referee_(game, log, seat) {}

    /// Puts a piece in play where it stands, which is free.
    void enter(const Piece& piece);
    void spawn();
    void press(Action action);
    void release(Action action);
    void fireTimers();
    /// Call when the cells around the piece have changed.
    void findFooting() { afterMove(false); }

private:
    void steer(Action action);
    void remember(Action action);
    void turnEarly(int quarterTurns);

    void repeatShift();
    bool shift(int direction);
    void slide();
    bool turn(Turn turn);
    void hold();

    bool descend();
    void fall();
    void fallWithPartner();
    void softDrop();
    void hardDrop();
    void lockByItself();
    void lock();

    void afterMove(bool steered);
    void restartFall();
    /// On the stack or the floor. The partner's piece holds a piece up, but never lets it lock.
    [[nodiscard]] bool resting() const;
    [[nodiscard]] bool softDropPulls() const;
    [[nodiscard]] Micros fallInterval() const;

    GameState& game_;
    const Rules& rules_;
    int seat_;
    Player& player_;
    Flight& flight_;
    Referee referee_;
};

} // namespace deepwell
