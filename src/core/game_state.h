#pragma once

#include "core/auto_shift.h"
#include "core/frame_shift.h"
#include "core/garbage.h"
#include "core/garbage_queue.h"
#include "core/goal_progress.h"
#include "core/grading.h"
#include "core/gravity.h"
#include "core/lock_delay.h"
#include "core/match_setup.h"
#include "core/piece_queue.h"
#include "core/shared.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace deepwell::inline core {

/// What a frame clock counts for one piece.
struct FrameCounts {
    /// The frames since the last fall, or the 256ths of a row that gravity has gathered.
    int gravity = 0;
    /// How often the soft drop has pushed the piece down, which some scoring policies pay for.
    int pushes = 0;
    /// The frames since a soft drop began or last pushed. It is empty until one has.
    std::optional<int> beat;
    /// The frames that the piece has lain on the stack.
    int rest = 0;

    bool operator==(const FrameCounts&) const = default;
};

/// The timers and flags that last for as long as one piece is in play.
struct PieceMotion {
    /// The row at which the piece's box spawns in this rotation state. A piece whose box is lower has fallen.
    int spawnRow = 0;
    /// The time at which the piece next falls a row. It is in microseconds because gravity can be faster
    /// than a row a tick.
    Micros fallAt = Micros::max();
    Millis softDropDue = never;
    LockDelay lockDelay;
    Spin spin = Spin::None;
    /// A hard drop was stopped by another player's piece, and goes on when that is out of the way.
    bool hardDropPending = false;
    FrameCounts frames;

    [[nodiscard]] Millis fallDue() const { return fallAt == Micros::max() ? never : std::chrono::ceil<Millis>(fallAt); }

    bool operator==(const PieceMotion&) const = default;
};

/// Keys that were pressed while there was no piece, which act on the next one as it enters.
struct BufferedInput {
    /// The initial rotation (IRS), in quarter turns clockwise.
    int irsTurns = 0;
    /// The initial hold (IHS).
    bool ihs = false;
    bool softDrop = false;

    bool operator==(const BufferedInput&) const = default;
};

/// What a frame clock remembers from one piece to the next.
struct FrameMemory {
    FrameKeys keys;
    FrameShift shift;
    /// Whether a held Down drops the piece, in the soft drop style `Armed`.
    bool dropArmed = true;
    bool lastLockCleared = false;
    /// Whether a press of Down has cut short the wait before the game's first piece falls.
    bool openingSkipped = false;

    bool operator==(const FrameMemory&) const = default;
};

/// The pieces that one seat has been dealt.
struct DealCounts {
    std::array<int, maxPieceKinds> ofKind{};
    /// The pieces since the last straight one.
    int drought = 0;

    bool operator==(const DealCounts&) const = default;
};

/// One seat's side of a game: a piece, a queue, keys and timers.
struct Player {
    PieceQueue queue;
    Handling handling;
    /// The piece in play. There is none during the entry delay (ARE) or after the game.
    std::optional<Piece> piece;
    PieceMotion motion;
    std::optional<Piece> held;
    bool holdUsed = false;
    KeySet keysDown;
    AutoShift autoShift;
    BufferedInput buffered;
    FrameMemory frames;
    DealCounts dealt;
    /// When the entry delay (ARE) ends and the next piece spawns.
    Millis spawnDue = never;
    int piecesLocked = 0;
    /// Until this time a hard drop is ignored, because it was probably meant for the piece that has just
    /// locked by itself.
    Millis dropGuardEnds{};

    [[nodiscard]] bool holds(Action action) const { return keysDown[static_cast<std::size_t>(action)]; }
    [[nodiscard]] Millis nextDue() const {
        return std::min({spawnDue, autoShift.due(), motion.softDropDue, motion.fallDue(), motion.lockDelay.due()});
    }

    bool operator==(const Player&) const = default;
};

enum class Ending : std::uint8_t { None, ToppedOut, GoalReached, LimitReached };

/// The whole state of a game. It has no floating point, and the rules that it shares never change, so a copy is exact.
struct GameState {
    std::shared_ptr<const Rules> rules;
    Shared<Mode> mode;
    int engine = engineVersion;
    Well well;
    /// There is one player for each seat that plays in this well.
    std::vector<Player> players;
    Garbage garbage;
    GarbageQueue garbageQueue;
    Tally tally;
    GoalProgress progress;
    Grading grading;
    Micros rowTime{};
    /// The figure that `frameGravity` gives, if there is a frame clock.
    int gravityPerFrame = 0;
    /// How many pieces have locked where they entered, under the top-out policy `TwoStrikes`.
    int strikes = 0;
    /// When a game that has earned the top grade ends. It is `never` until then.
    Millis creditsEnd = never;
    /// The game's time, which is negative during the countdown.
    Millis now{};
    Ending ending = Ending::None;

    [[nodiscard]] int seats() const { return static_cast<int>(players.size()); }

    void updateGravity() {
        rowTime = deepwell::rowTime(*rules, tally);
        gravityPerFrame = rules->hasFrameClock() ? frameGravity(*rules, tally) : 0;
    }

    /// How many lines, points, rows, cells or clears the goal still asks for. It is empty for a goal that
    /// counts none of these.
    [[nodiscard]] std::optional<std::int64_t> goalRemaining() const {
        return progress.remaining(mode->goal, tally, garbage);
    }

    bool operator==(const GameState&) const = default;
};

} // namespace deepwell::inline core
