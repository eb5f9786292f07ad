#pragma once

#include "app/ports/input.h"
#include "core/game.h"

#include <map>

namespace deepwell {

/// A game in the player's hands: it ties the game to the app's clock and the keys, and can be paused.
class Session {
public:
    Session(const GameSetup& setup, Millis now) : game_(setup), origin_(now + setup.countdown), elapsed_(game_.now()) {}

    void update(Millis now);
    /// Several keys may hold one action, which ends when the last of them is released.
    void press(Key key, Action action);
    void release(Key key);
    bool edit(const Edit& edit) { return game_.edit(edit); }
    void releaseAll();
    /// Also lets go of every key, since their releases may never arrive.
    void pause();
    void resume(Millis now);

    /// What has happened since the last call.
    EventLog takeEvents();

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] bool paused() const { return paused_; }
    /// The game's time, except that it runs on after the end, for the closing animation.
    [[nodiscard]] Millis elapsed() const { return elapsed_; }
    /// On the app's clock.
    [[nodiscard]] Millis nextDue() const;

private:
    Game game_;
    /// What the app's clock showed, or would have without pauses, at the game's time 0.
    Millis origin_;
    Millis elapsed_;
    bool paused_ = false;
    std::map<Key, Action> held_;
    EventLog events_;
};

} // namespace deepwell
