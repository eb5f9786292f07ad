#include "bot/bot.h"

namespace deepwell::inline bot {

BotStyle BotStyle::atLevel(int level, std::uint64_t gameSeed, int seat) {
    constexpr auto levels = std::to_array<BotStyle>({
        {Aim::Survive, {0, 1}, Millis(260), Millis(1100), 60},
        {Aim::Survive, {0, 1}, Millis(180), Millis(700), 22, Tactic::Dig},
        {Aim::Build, {500, 2}, Millis(130), Millis(450), 4, Tactic::Combo},
        {Aim::Build, {2500, 4}, Millis(75), Millis(220), 2, Tactic::Hoard},
        {Aim::Score, {8000, 6}, Millis(33), Millis(60), 0},
    });
    BotStyle style = levels.at(level - 1);
    style.seed = Random(gameSeed + seat, Stream::Slips).next();
    return style;
}

BotStyle BotStyle::atPace(int piecesPerMinute) const {
    BotStyle style = *this;
    style.pieceTime = Millis(std::chrono::minutes(1)) / piecesPerMinute;
    // A piece takes about five keys, which leaves it half of its time to wait or to catch up in.
    style.keyInterval = std::clamp(style.pieceTime / 10, Millis(10), Millis(260));
    style.reaction = Millis(30);
    return style;
}

int placeAfterSlip(int slipPercent, std::uint64_t seed, const Game& game) {
    constexpr int worstSlip = 12;
    Random luck(seed + static_cast<std::uint64_t>(game.now().count()), Stream::Slips);
    return luck.below(100) < slipPercent ? 1 + luck.below(worstSlip) : 0;
}

Bot::Bot(const std::shared_ptr<const Rules>& rules, const BotStyle& style)
    : style_(style),
      search_(rules, evaluationFor(style.aim, style.tactic, false), {.spins = style.aim != Aim::Survive}),
      savingSearch_(rules, evaluationFor(style.aim, style.tactic, true), {.spins = false}) {}

std::optional<Plan> Bot::plan(const Game& game, Millis keyInterval) const {
    if (!game.player().piece) {
        return std::nullopt;
    }
    // The best move is nearly always in reach, so it is tried first. Listing all moves in reach takes longer
    // than the search.
    if (std::optional<Plan> best = planAmong(game, keyInterval, {})) {
        return best;
    }
    std::set<Move> inReach = movesInReach(game, keyInterval);
    for (Move move : std::set(inReach)) {
        move.placement.spin = Spin::None;
        inReach.insert(move);
    }
    return planAmong(game, keyInterval, [&inReach](const Move& move) { return inReach.contains(move); });
}

std::optional<Plan> Bot::planAmong(const Game& game, Millis keyInterval,
                                   const std::function<bool(const Move&)>& allowed) const {
    const Search& search = isSaving(style_.tactic, game) ? savingSearch_ : search_;
    const std::vector<RatedMove> ranked = search.rank(positionOf(game, keyInterval), style_.effort, allowed);
    if (ranked.empty()) {
        return std::nullopt;
    }
    const int place = placeAfterSlip(style_.slipPercent, style_.seed, game);
    const Move& move = ranked[place < std::ssize(ranked) && ranked[place].depth > 0 ? place : 0].move;
    const std::optional<Route> route = routeTo(game, move, keyInterval);
    return route ? std::optional(Plan{move, *route}) : std::nullopt;
}

} // namespace deepwell::inline bot
