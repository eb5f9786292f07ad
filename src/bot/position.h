#pragma once

#include "bot/board.h"
#include "core/game.h"

#include <optional>
#include <tuple>
#include <vector>

namespace deepwell::inline bot {

/// All that a player can see of a game, and nothing more.
struct Position {
    Board board;
    /// The piece in play, then the previews.
    std::vector<Piece> queue;
    std::optional<int> held;
    bool mayHold = false;
    int clearStreak = 0;
    bool lastClearDifficult = false;
    /// Gravity is so fast that a piece is always on the stack.
    bool grounded = false;
    /// Rows of garbage that are waiting to come in.
    int incoming = 0;
    /// The kinds that are left in the bag after the queue, with kind n in bit n. It is 0 if any kind can come next.
    std::uint32_t bag = 0;
};

/// Returns what a player sees of the game, which must have a piece in play. `keyInterval` is the time
/// between key presses.
Position positionOf(const Game& game, Millis keyInterval);

/// The position that a mode starts from. Its queue is all that is known to come.
Position positionAtStart(const Rules& rules, const Start& start);

struct Move {
    Placement placement;
    /// Whether Hold is pressed first, so that the placement is for the piece that is swapped in.
    bool hold = false;

    bool operator==(const Move&) const = default;
    auto operator<=>(const Move& other) const {
        return std::tie(placement, hold) <=> std::tie(other.placement, other.hold);
    }
};

/// The position after a move, with no new piece in sight.
Position after(const Rules& rules, Position position, const Move& move);

/// How far a sequence of moves has used up the pieces of a position.
struct QueueCursor {
    explicit QueueCursor(const Position& position) : held(position.held) {}

    /// The piece that is placed next with or without a `hold`. There is none if it is unknown, or if the hold is not
    /// allowed or would bring the same kind.
    [[nodiscard]] std::optional<Piece> next(const Rules& rules, const Position& position, bool hold) const;
    void advance(const Position& position, bool hold);

    /// Two cursors of one position are at the same pieces if their keys are equal.
    [[nodiscard]] std::uint64_t key() const { return dealt * (maxPieceKinds + 1) + held.value_or(maxPieceKinds); }

    int dealt = 0;
    std::optional<int> held;
};

} // namespace deepwell::inline bot
