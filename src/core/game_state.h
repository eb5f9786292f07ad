#pragma once

#include "core/auto_shift.h"
#include "core/dealer.h"
#include "core/progress.h"
#include "core/well.h"

#include <algorithm>
#include <bitset>
#include <memory>

namespace deepwell {

/// One person's side of a game: a piece, a queue, keys and timers.
struct Player {
    Dealer dealer;
    Handling handling;
    /// Empty between pieces and after the game.
    std::optional<Piece> piece;
    std::bitset<actionCount> keysDown;
    AutoShift autoShift;
    Millis fallDue = never;
    Millis softDropDue = never;
    Millis spawnDue = never;

    [[nodiscard]] Millis nextDue() const { return std::min({spawnDue, autoShift.due(), softDropDue, fallDue}); }

    bool operator==(const Player&) const = default;
};

/// All that a game is. It holds integers only, so a copy is an exact snapshot.
struct GameState {
    std::shared_ptr<const Rules> rules;
    Well well;
    Player player;
    Tally tally;
    Millis now{};
    bool over = false;

    bool operator==(const GameState&) const = default;
};

} // namespace deepwell
