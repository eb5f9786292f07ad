#include "bot/bot.h"

namespace deepwell {

std::optional<Plan> Bot::plan(const Game& game) const {
    if (!game.player().piece) {
        return std::nullopt;
    }
    // The best move is nearly always in reach, and finding all that are takes longer than the search.
    if (std::optional<Plan> best = planAmong(game, {})) {
        return best;
    }
    std::set<Move> inReach = movesInReach(game, style_.keyInterval);
    for (Move move : std::set(inReach)) {
        move.placement.spin = Spin::None;
        inReach.insert(move);
    }
    return planAmong(game, [&inReach](const Move& move) { return inReach.contains(move); });
}

std::optional<Plan> Bot::planAmong(const Game& game, const std::function<bool(const Move&)>& allowed) const {
    const std::vector<RatedMove> ranked = search_.rank(positionOf(game, style_.keyInterval), style_.effort, allowed);
    const std::optional<Route> route =
        ranked.empty() ? std::nullopt : routeTo(game, ranked.front().move, style_.keyInterval);
    return route ? std::optional(Plan{ranked.front().move, *route}) : std::nullopt;
}

} // namespace deepwell
