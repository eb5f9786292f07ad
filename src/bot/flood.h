#pragma once

#include "bot/piece_model.h"

#include <array>

namespace deepwell::inline bot {

/// The positions that one piece can get to on one board. It keeps a word for each state and column, with a bit for each
/// row, so that one operation tests a whole column of positions.
class Flood {
public:
    /// Finds the free positions. The board must outlive the flood. Call `fillFromAbove` or `fillFrom` next.
    Flood(const PieceModel& model, const Board& board);

    /// Floods from every position above the stack. The stack must be no higher than the model's `openAbove`.
    void fillFromAbove();

    /// Floods from one position, and returns false if that is not free. A `grounded` piece falls as far as it can after
    /// each move. Positions below row `floor` are never reached.
    bool fillFrom(int state, Point corner, bool grounded, int floor = 0);

    [[nodiscard]] ColumnBits reached(int state, int x) const { return reached_[at(state, x)]; }

    /// The reached positions that can't move down, in this state or any with the same cells. `twin` must be the first
    /// of those states.
    [[nodiscard]] ColumnBits landings(int twin, int x) const {
        ColumnBits all = reached_[at(twin, x)];
        for (int state = twin + 1; state < statesFlooded_; ++state) {
            all |= model_.forms[state].twin == twin ? reached_[at(state, x)] : 0;
        }
        return all & restingIn(free_[at(twin, x)]);
    }

    /// The number of all landings, after `fillFromAbove` or `fillFrom`.
    [[nodiscard]] int countLandings() const;

    /// Whether a piece that rests here can move neither sideways nor up.
    [[nodiscard]] bool isImmobile(int twin, Point corner) const {
        const auto isFree = [&](int x, int y) {
            return has(twin, x) && y < maxWellRows && (free_[at(twin, x)] & rowBit(y)) != 0;
        };
        return !isFree(corner.x, corner.y + 1) && !isFree(corner.x - 1, corner.y) && !isFree(corner.x + 1, corner.y);
    }

    struct Turns {
        ColumnBits any = 0;
        ColumnBits byLongKick = 0;
    };

    /// Returns those positions in `targets` that the piece can turn into from a position that it has reached.
    [[nodiscard]] Turns turnsInto(int state, int x, ColumnBits targets) const {
        return model_.lastBoxColumn ? turnsFrom(pushedInside(), state, x, targets)
                                    : turnsFrom(reached_, state, x, targets);
    }

private:
    using Positions = std::array<ColumnBits, std::size_t{mostStates} * maxWellWidth>;
    /// A set of columns, with column x in bit x.
    using ColumnSet = std::uint32_t;

    static constexpr int at(int state, int x) { return state * maxWellWidth + x; }
    static constexpr ColumnBits restingIn(ColumnBits room) { return room & ~raised(room, 1); }

    [[nodiscard]] bool has(int state, int x) const { return x >= 0 && x < model_.forms[state].columns; }
    [[nodiscard]] ColumnBits beside(int state, int x) const {
        return (x > 0 ? reached_[at(state, x - 1)] : 0) | (has(state, x + 1) ? reached_[at(state, x + 1)] : 0);
    }
    [[nodiscard]] Positions pushedInside() const;
    [[nodiscard]] Turns turnsFrom(const Positions& sources, int state, int x, ColumnBits targets) const;
    [[nodiscard]] ColumnBits barredByMiddleColumn(const PieceModel::Kick& kick) const;
    bool slideIntoPockets(int state);
    void copyTwins();
    void spread(bool grounded, ColumnBits allowed);

    const PieceModel& model_;
    const Board& board_;
    /// How many states have been flooded separately. It is 0 until a turn is needed, since until then states with the
    /// same shape reach the same positions and only the first of them is flooded.
    int statesFlooded_ = 0;
    /// For each state, the columns that may have free positions which are yet to be reached.
    std::array<ColumnSet, mostStates> open_{};
    /// For each state, the columns with a pocket: a resting place that a straight drop does not end in.
    std::array<ColumnSet, mostStates> pockets_{};
    // These are left uninitialised for speed. Only the columns that a state can be in are ever written and read.
    Positions free_;
    Positions reached_;
};

} // namespace deepwell::inline bot
