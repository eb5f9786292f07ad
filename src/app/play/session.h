#pragma once

#include "app/ports/input.h"
#include "core/game.h"

#include "app/controls/key_input.h"
#include "app/play/game_clock.h"
#include "app/settings/settings.h"
#include <map>
#include <utility>

namespace deepwell {

/// A game in the player's hands: it ties the game to the app's clock and the keys, and can be paused.
class Session {
public:
    /// `speed` is in per cent.
    Session(const GameSetup& setup, Millis now, int speed = fullSpeed)
        : game_(setup), clock_(now, game_.now(), speed), slowest_(speed) {}

    void update(Millis now);
    /// Several keys may hold one action, which ends when the last of them is released.
    void onKey(const KeyInput& input);
    bool edit(const Edit& edit) { return game_.edit(edit); }
    void releaseAll();
    /// Also lets go of every key, since their releases may never arrive.
    void pause();
    void resume(Millis now, const Settings& settings);

    /// What has happened since the last call.
    EventLog takeEvents();

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] bool paused() const { return clock_.stopped(); }

    /// The lowest speed that the game has run at.
    [[nodiscard]] int slowest() const { return slowest_; }
    /// The game's time, except that it runs on after the end, for the closing animation.
    [[nodiscard]] Millis elapsed() const { return clock_.time(); }
    /// On the app's clock.
    [[nodiscard]] Millis nextDue() const;

private:
    /// A device and one of its keys.
    using Finger = std::pair<int, Key>;

    void release(Finger finger);

    Game game_;
    GameClock clock_;
    int slowest_;
    std::map<Finger, Action> held_;
    EventLog events_;
};

} // namespace deepwell
