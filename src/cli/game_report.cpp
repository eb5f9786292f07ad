#include "cli/game_report.h"

#include "core/state_hash.h"
#include "files/words.h"
#include "rules/board_text.h"

#include <fmt/core.h>

namespace deepwell {
namespace {

std::string letterOf(const Game& game, const Piece& piece) {
    return {game.rules().pieces[piece.kind].letter};
}

std::string nextLetters(const Game& game) {
    std::string letters;
    for (int place = 0; place < game.rules().previews; ++place) {
        letters += letterOf(game, game.player().dealer.upcoming(place));
    }
    return letters;
}

std::string hashText(const Game& game) {
    return fmt::format("{:016x}", stateHash(game));
}

Json pieceToJson(const Game& game) {
    const std::optional<Piece>& piece = game.player().piece;
    if (!piece) {
        return nullptr;
    }
    Json cells = Json::array();
    for (const Point cell : game.rules().cellsOf(*piece)) {
        cells.push_back({cell.x, cell.y});
    }
    return {{"type", letterOf(game, *piece)}, {"cells", cells}};
}

Json fallMs(const Game& game) {
    const std::int64_t micros = game.rowTime().count();
    return micros % 1000 == 0 ? Json(micros / 1000) : Json(static_cast<double>(micros) / 1000);
}

} // namespace

Json gameToJson(const Game& game) {
    const Tally& tally = game.tally();
    return {{"board", boardToText(game.rules(), game.well())},
            {"piece", pieceToJson(game)},
            {"next", nextLetters(game)},
            {"hold", nullptr},
            {"score", tally.score},
            {"lines", tally.lines},
            {"level", tally.level},
            {"speed", speedOf(tally)},
            {"fall_ms", fallMs(game)},
            {"pieces", tally.pieces},
            {"time_ms", game.now().count()},
            {"over", game.over()},
            {"hash", hashText(game)}};
}

std::string gameToText(const Game& game) {
    const Rules& rules = game.rules();
    std::vector<std::string> rows = boardToText(rules, game.well());
    if (const std::optional<Piece>& piece = game.player().piece) {
        for (const Point cell : rules.cellsOf(*piece)) {
            rows[rules.height - 1 - cell.y][cell.x] = lowerCase(letterOf(game, *piece)).front();
        }
    }
    const Tally& tally = game.tally();
    return fmt::format("|{}|\n+{}+\nscore {}  lines {}  speed {}  pieces {}  next {}\ntime {} ms  hash {}{}\n",
                       joined(rows, "|\n|"), std::string(rules.width, '-'), tally.score, tally.lines, speedOf(tally),
                       tally.pieces, nextLetters(game), game.now().count(), hashText(game),
                       game.over() ? "  game over" : "");
}

} // namespace deepwell
