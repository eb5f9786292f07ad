#include "view/sample_game.h"

#include "core/movement.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace deepwell::inline view {
namespace {

/// Returns the landing place that lies lowest and leaves the fewest holes. The last column stays empty, so that no row
/// is ever full.
std::optional<Piece> snuggest(const Rules& rules, const Well& well, Piece piece) {
    std::optional<std::pair<int, Piece>> best;
    for (piece.state = 0; piece.state < std::ssize(rules.pieces[piece.kind].states); ++piece.state) {
        const Shape& shape = rules.shapeOf(piece);
        for (int x = 0; x + shape.width() < rules.width; ++x) {
            piece.box = Point{x, rules.height * 2 / 5} - shape.corner();
            if (!fits(rules, well, piece)) {
                continue;
            }
            const Piece resting = landed(rules, well, piece);
            const std::vector<Point> cells = rules.cellsOf(resting);
            const int cost = std::accumulate(cells.begin(), cells.end(), 0, [&](int sum, Point cell) {
                const Point below = cell - Point{0, 1};
                const bool gap = below.y >= 0 && well.at(below) == emptyCell && std::ranges::count(cells, below) == 0;
                return sum + cell.y + (gap ? 12 : 0);
            });
            best = !best || cost < best->first ? std::pair(cost, resting) : best;
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

} // namespace

MatchSetup sampleSetup(const GameChoice& choice) {
    MatchSetup setup = choice.setup(7, 0);
    const Rules& rules = *setup.rules;
    Well& well = setup.mode.start.board.emplace(rules.emptyWell());
    PieceQueue queue(rules, setup.seed, {});
    const int pieces = choice.mode.start.garbageRows > 0 ? 0 : rules.width * rules.height / 18;
    for (int count = 0; count < pieces; ++count) {
        if (const auto piece = snuggest(rules, well, queue.deal(rules))) {
            well.settle(rules.shapeOf(*piece), piece->box, piece->colour);
        }
    }
    return setup;
}

Game sampleGame(const GameChoice& choice) {
    Game game(sampleSetup(choice));
    game.raiseGarbage(choice.mode.garbageRises ? game.rules().height / 6 : 0);
    return game;
}

} // namespace deepwell::inline view
