#pragma once

#include "core/scoring.h"

#include <cstdint>
#include <optional>
#include <span>

namespace deepwell::inline core {

/// The value is the number of quarter turns clockwise.
enum class Turn : std::uint8_t { Clockwise = 1, Half = 2, CounterClockwise = 3 };

struct Turned {
    Piece piece;
    /// The index of the kick that made the piece fit.
    int kick = 0;
    /// The spin that the piece scores if it locks without moving again.
    Spin spin = Spin::None;
};

/// The index of the last SRS kick of a quarter turn. A T-spin that uses it is never a mini.
constexpr int longKick = 4;

int stateAfter(const PieceKind& kind, int state, Turn turn);

/// Returns the kicks that a turn from this state tries, in order.
std::span<const Point> kicksOf(const Rules& rules, const PieceKind& kind, int state, Turn turn);

/// Returns the direction in which a T points from the middle of its 3x3 box, or nothing for any other shape.
std::optional<Point> pointOfT(const PieceKind& kind, int state);

/// Whether the rules can count a turn into this state as a spin.
bool canSpin(const Rules& rules, const Piece& piece);

/// What a piece other than a T scores for turning into a place from which it can't move.
inline Spin immobileSpin(const Rules& rules) {
    return rules.scoring != Scoring::Modern || rules.spins == Spins::T ? Spin::None
           : rules.spins == Spins::All                                 ? Spin::Full
                                                                       : Spin::Mini;
}

/// Whether a block in the middle column of the box keeps this kind from kicking. That holds for T, J and L.
inline bool obeysMiddleColumn(const Rules& rules, const PieceKind& kind) {
    return rules.rotation == Rotation::MiddleColumn && kind.boxSize == 3 && kind.states.size() == mostStates;
}

/// The middle-column rule looks at cells by rows, from the top left. This says whether `one` comes before `other`.
constexpr bool readsEarlier(Point one, Point other) {
    return one.y != other.y ? one.y > other.y : one.x < other.x;
}

/// Applies the three-corner T-spin rule to a T that has just turned to `point` that way, with its middle at `middle`.
/// `blocked` tells whether a cell is filled or lies outside the well.
template <typename Blocked>
constexpr Spin spinOfT(Point middle, Point point, bool byLongKick, Blocked blocked) {
    int corners = 0;
    int frontCorners = 0;
    for (const Point corner : {Point{-1, -1}, Point{-1, 1}, Point{1, -1}, Point{1, 1}}) {
        if (blocked(middle + corner)) {
            ++corners;
            frontCorners += corner.x == point.x || corner.y == point.y ? 1 : 0;
        }
    }
    return corners < 3 ? Spin::None : frontCorners == 2 || byLongKick ? Spin::Full : Spin::Mini;
}

/// Returns the turn that an action makes, or nothing if the action is not a turn.
std::optional<Turn> turnOf(Action action);

std::optional<Turned> turned(const Rules& rules, const Well& well, const Piece& piece, Turn turn);

} // namespace deepwell::inline core
