#pragma once

#include "core/auto_shift.h"
#include "core/crossfire.h"
#include "core/dealer.h"
#include "core/garbage.h"
#include "core/gravity.h"
#include "core/lock_delay.h"
#include "core/mode.h"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>

namespace deepwell {

/// What lasts for as long as one piece is in play.
struct Flight {
    /// The row of the box when a piece that is dealt this way up enters. Below it, the piece has fallen.
    int spawnRow = 0;
    /// When the piece next falls a row. Gravity is finer than a tick, so this is too.
    Micros fallAt = Micros::max();
    Millis softDropDue = never;
    LockDelay lockDelay;
    Spin spin = Spin::None;
    /// A hard drop was stopped by the partner's piece, and goes on when that is out of the way.
    bool diving = false;

    [[nodiscard]] Millis fallDue() const { return fallAt == Micros::max() ? never : std::chrono::ceil<Millis>(fallAt); }

    bool operator==(const Flight&) const = default;
};

/// Keys pressed while there was no piece, which act on the next.
struct EarlyInput {
    int quarterTurns = 0;
    bool hold = false;
    bool softDrop = false;

    bool operator==(const EarlyInput&) const = default;
};

/// One person's side of a game: a piece, a queue, keys and timers.
struct Player {
    Dealer dealer;
    Handling handling;
    /// Empty between pieces and after the game.
    std::optional<Piece> piece;
    Flight flight;
    std::optional<Piece> held;
    bool holdUsed = false;
    std::bitset<actionCount> keysDown;
    AutoShift autoShift;
    EarlyInput early;
    Millis spawnDue = never;
    int piecesLocked = 0;
    /// Until then a hard drop is taken to be meant for the piece that has just locked by itself.
    Millis dropGuardEnds{};

    [[nodiscard]] bool holds(Action action) const { return keysDown[static_cast<std::size_t>(action)]; }
    [[nodiscard]] Millis nextDue() const {
        return std::min({spawnDue, autoShift.due(), flight.softDropDue, flight.fallDue(), flight.lockDelay.due()});
    }

    bool operator==(const Player&) const = default;
};

enum class Ending : std::uint8_t { None, ToppedOut, GoalReached };

/// All that a game is. It has no floating point, and the rules that it shares never change, so a copy is exact.
struct GameState {
    std::shared_ptr<const Rules> rules;
    Mode mode;
    Well well;
    Player player;
    /// The second player of a shared well.
    std::optional<Player> partner;
    Garbage garbage;
    Crossfire crossfire;
    Tally tally;
    Micros rowTime{};
    /// Below 0 during the countdown.
    Millis now{};
    Ending ending = Ending::None;

    [[nodiscard]] int seats() const { return partner ? 2 : 1; }
    [[nodiscard]] Player& at(int seat) { return seat == 0 ? player : *partner; }
    [[nodiscard]] const Player& at(int seat) const { return seat == 0 ? player : *partner; }

    bool operator==(const GameState&) const = default;
};

} // namespace deepwell
