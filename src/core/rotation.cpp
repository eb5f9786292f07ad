#include "core/rotation.h"

#include "core/movement.h"

#include <algorithm>
#include <span>

namespace deepwell {
namespace {

// The kicks of SRS, by the state that a clockwise turn leaves. Turning back tries the same shifts negated.
using QuarterKicks = std::array<std::array<Point, 5>, 4>;
constexpr QuarterKicks smallBoxKicks{{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
constexpr QuarterKicks largeBoxKicks{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};
// SRS has no half turn. These are the shifts of its common extension, SRS+, by the state that the turn leaves.
constexpr std::array<std::array<Point, 6>, 4> halfTurnKicks{{
    {{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
    {{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
    {{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
    {{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
}};

std::optional<Turned> firstFit(const Rules& rules, const Well& well, const Piece& piece, std::span<const Point> kicks,
                               int sign = 1) {
    for (int kick = 0; kick < std::ssize(kicks); ++kick) {
        if (const auto moved = shifted(rules, well, piece, {sign * kicks[kick].x, sign * kicks[kick].y})) {
            return Turned{*moved, kick};
        }
    }
    return std::nullopt;
}

std::optional<Turned> firstSrsFit(const Rules& rules, const Well& well, const Piece& piece, int from, Turn turn) {
    if (turn == Turn::Half) {
        return firstFit(rules, well, piece, halfTurnKicks[from]);
    }
    const QuarterKicks& kicks = rules.pieces[piece.kind].boxSize > 3 ? largeBoxKicks : smallBoxKicks;
    return turn == Turn::Clockwise ? firstFit(rules, well, piece, kicks[from])
                                   : firstFit(rules, well, piece, kicks[piece.state], -1);
}

Piece pushedInside(const Rules& rules, Piece piece) {
    piece.box.x = std::max(0, std::min(piece.box.x, rules.width - rules.pieces[piece.kind].boxSize));
    piece.box.y = std::max(0, piece.box.y);
    return piece;
}

/// The way that a T points, from the middle of its 3x3 box; none for any other shape.
std::optional<Point> pointOfT(const Rules& rules, const Piece& piece) {
    const std::vector<Point>& cells = rules.shapeOf(piece).cells();
    const auto inCross = [](Point cell) { return cell.x == 1 || cell.y == 1; };
    if (rules.pieces[piece.kind].boxSize != 3 || cells.size() != 4 || !std::ranges::all_of(cells, inCross)) {
        return std::nullopt;
    }
    // The two arms cancel out.
    const Point sum = cells[0] + cells[1] + cells[2] + cells[3] - Point{4, 4};
    return sum == Point{} ? std::nullopt : std::optional(sum);
}

Spin spinOf(const Rules& rules, const Well& well, const Piece& piece, bool byLongKick) {
    const std::optional<Point> point = pointOfT(rules, piece);
    if (!point) {
        return Spin::None;
    }
    int corners = 0;
    int frontCorners = 0;
    for (const Point corner : {Point{-1, -1}, Point{-1, 1}, Point{1, -1}, Point{1, 1}}) {
        const Point cell = piece.box + Point{1, 1} + corner;
        if (cell.x < 0 || cell.x >= well.width() || cell.y < 0 ||
            (cell.y < well.rows() && well.at(cell) != emptyCell)) {
            ++corners;
            frontCorners += corner.x == point->x || corner.y == point->y ? 1 : 0;
        }
    }
    return corners < 3 ? Spin::None : frontCorners == 2 || byLongKick ? Spin::Full : Spin::Mini;
}

} // namespace

std::optional<Turned> turned(const Rules& rules, const Well& well, const Piece& piece, Turn turn) {
    Piece next = rules.rotation == Rotation::Push ? pushedInside(rules, piece) : piece;
    const int stateCount = static_cast<int>(rules.pieces[piece.kind].states.size());
    next.state =
        (piece.state + (turn == Turn::CounterClockwise ? stateCount - 1 : static_cast<int>(turn))) % stateCount;
    const bool srs = rules.rotation == Rotation::Srs;
    std::optional<Turned> result =
        srs ? firstSrsFit(rules, well, next, piece.state, turn) : firstFit(rules, well, next, rules.kicks);
    if (result && rules.scoring == Scoring::Modern) {
        result->spin = spinOf(rules, well, result->piece, srs && turn != Turn::Half && result->kick == 4);
    }
    return result;
}

} // namespace deepwell
