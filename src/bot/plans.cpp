#include "bot/plans.h"

#include "core/rotation.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace deepwell::inline bot {

namespace {

/// A perfect clear of six rows takes this many pieces, and two T-spins that are built together take three bags.
constexpr std::size_t longestPerfectClear = 15;
constexpr std::size_t longestPlan = 21;

bool isCovered(const Board& board, Point cell) {
    return (holesIn(board.column(cell.x)) & rowBit(std::min(cell.y, maxWellRows - 1))) != 0;
}

bool isInALongCombo(Continuation continuation) {
    constexpr int shortestCombo = 3;
    const auto end = std::ranges::find(continuation, 0, [](const PlayedPiece& piece) { return piece.clear.rows; });
    return end != continuation.begin() && std::prev(end)->clear.combo >= shortestCombo;
}

bool endsInAPerfectClear(Continuation continuation) {
    return std::ranges::any_of(continuation | std::views::take(longestPerfectClear),
                               [](const PlayedPiece& piece) { return piece.clear.perfect; });
}

/// Moves the holes along with the rows that a piece clears, and drops those that it has uncovered.
void followHoles(const Rules& rules, const PlayedPiece& piece, std::vector<Point>& holes) {
    Board board = piece.position.board;
    board.place(rules, piece.move->placement);
    for (Point& hole : holes) {
        hole = afterClear({hole.x, std::min(hole.y, maxWellRows - 1)}, piece.cleared);
    }
    std::erase_if(holes, [&board](Point hole) { return !isCovered(board, hole); });
}

/// Whether a T-spin of two rows or more would fill one of these holes.
bool spinFills(const MoveGenerator& generator, const Board& board, const std::vector<Point>& holes) {
    const Rules& rules = generator.rules();
    std::vector<Placement> placements;
    for (int kind = 0; kind < std::ssize(rules.pieces) && !holes.empty(); ++kind) {
        if (canSpin(rules, {kind})) {
            generator.generate(board, {kind}, false, placements);
        }
    }
    return std::ranges::any_of(placements, [&](const Placement& placement) {
        return placement.spin == Spin::Full && Board(board).place(rules, placement).rows >= 2 &&
               std::ranges::find_first_of(holes, rules.cellsOf(pieceOf(rules, placement))) != holes.end();
    });
}

} // namespace

std::vector<Point> holesMadeBy(const Rules& rules, const Board& board, const Move& move) {
    Board covered = board;
    Board cleared = board;
    const bool clears = cleared.place(rules, move.placement).rows > 0;
    for (const Point cell : rules.cellsOf(pieceOf(rules, move.placement))) {
        covered.fillColumn(cell.x, cell.y, cell.y + 1);
    }
    std::vector<Point> holes;
    for (int x = 0; x < board.width(); ++x) {
        const ColumnBits made = holesIn(covered.column(x)) & ~holesIn(board.column(x));
        // A cover that is cleared at once makes no hole.
        const bool gone = clears && bitCount(holesIn(cleared.column(x))) <= bitCount(holesIn(board.column(x)));
        for (ColumnBits rest = gone ? 0 : made; rest != 0; rest &= rest - 1) {
            holes.push_back({x, heightOf(rest) - 1});
        }
    }
    return holes;
}

bool wasPlanned(const MoveGenerator& generator, Continuation continuation, bool cutOff) {
    const Rules& rules = generator.rules();
    if (isInALongCombo(continuation) || endsInAPerfectClear(continuation)) {
        return true;
    }
    std::vector<Point> holes = holesMadeBy(rules, continuation.front().position.board, *continuation.front().move);
    const bool madeHoles = !holes.empty();
    bool paidOff = false;
    int rowsRisen = continuation.front().rowsRisen;
    for (std::size_t index = 0; index < continuation.size(); ++index) {
        const PlayedPiece& piece = continuation[index];
        const bool spun = piece.clear.spin != Spin::None && piece.clear.rows > 0;
        const int risen = piece.rowsRisen - std::exchange(rowsRisen, piece.rowsRisen);
        std::ranges::for_each(holes, [risen](Point& hole) { hole.y += risen; });
        // A set-up was right even if the T was then dropped in the wrong place.
        if (index > 0 && index < longestPerfectClear && spinFills(generator, piece.position.board, holes)) {
            return true;
        }
        if (!piece.move || index >= (paidOff ? longestPlan : longestPerfectClear) ||
            (piece.clear.rows > 0 && !spun && (piece.clear.rows < 4 || madeHoles))) {
            return false;
        }
        const std::vector<Point> cells = rules.cellsOf(pieceOf(rules, piece.move->placement));
        const auto filled = std::erase_if(holes, [&cells](Point hole) { return std::ranges::count(cells, hole) > 0; });
        if (spun && filled > 0) {
            return true;
        }
        paidOff = paidOff || piece.clear.rows > 0;
        followHoles(rules, piece, holes);
        if (holes.empty() && paidOff) {
            return true;
        }
    }
    return paidOff && cutOff;
}

} // namespace deepwell::inline bot
