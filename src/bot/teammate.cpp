#include "bot/teammate.h"

#include <algorithm>
#include <utility>

namespace deepwell {

namespace {

/// It hurries when gravity does.
Millis keyIntervalIn(const Game& game) {
    return std::clamp(std::chrono::ceil<Millis>(game.rowTime()), Millis(33), Millis(110));
}

} // namespace

std::optional<Action> Teammate::act(const Match& match) {
    const Game& game = match.game();
    const Player& own = game.player(seat());
    if (std::exchange(piece_, own.piecesLocked) != own.piecesLocked) {
        due_ = game.now() + 3 * keyIntervalIn(game);
    }
    if (game.now() < due_) {
        return std::nullopt;
    }
    due_ = game.now() + keyIntervalIn(game);
    const std::optional<Action> key = own.piece ? nextKey(game) : std::nullopt;
    const bool ahead = own.piecesLocked > game.player(1 - seat()).piecesLocked;
    return ahead && (key == Action::HardDrop || key == Action::SoftDrop) ? std::nullopt : key;
}

std::optional<Action> Teammate::nextKey(const Game& game) const {
    const Game seen = game.seenFrom(seat());
    const Position position{.board = Board(game.well()), .queue = {{seen.player().piece->kind}}};
    std::vector<RatedMove> ranked = search_.rank(position, {0, 1});
    for (RatedMove& rated : ranked) {
        rated.worth -= trespassOf(game, rated.move.placement);
    }
    sortBestFirst(ranked);
    std::optional<std::set<Move>> inReach;
    for (const RatedMove& rated : ranked) {
        if (inReach && !inReach->contains(rated.move)) {
            continue;
        }
        if (const std::optional<Route> route = routeTo(seen, rated.move, keyIntervalIn(game))) {
            return route->empty() ? std::nullopt : std::optional(route->front().action);
        }
        inReach = inReach ? inReach : movesInReach(seen, keyIntervalIn(game));
    }
    return std::nullopt;
}

/// What a placement costs in manners, in the units of Weights.
int Teammate::trespassOf(const Game& game, const Placement& placement) const {
    const Rules& rules = game.rules();
    const std::optional<Piece>& other = game.player(1 - seat()).piece;
    const std::vector<Point> theirs = other ? rules.cellsOf(*other) : std::vector<Point>();
    int cost = 0;
    for (const Point cell : rules.cellsOf(pieceOf(rules, placement))) {
        cost += (cell.x < rules.width / 2) == (seat() == 1) ? 600 : 0;
        cost += std::ranges::count(theirs, cell.x, &Point::x) > 0 ? 1500 : 0;
    }
    return cost;
}

} // namespace deepwell
