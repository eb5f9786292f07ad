#include "cli/game_report.h"

#include "core/stars.h"
#include "core/state_hash.h"
#include "rules/board_text.h"
#include "text/words.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace deepwell::inline cli {
namespace {

std::string letterOf(const Game& game, const Piece& piece) {
    return {game.rules().pieces[piece.kind].letter};
}

std::string nextLetters(const Game& game) {
    std::string letters;
    for (int place = 0; place < game.rules().previews; ++place) {
        letters += letterOf(game, game.player().queue.upcoming(place));
    }
    return letters;
}

std::string hashText(const Game& game) {
    return fmt::format("{:016x}", stateHash(game));
}

Json pieceInPlayToJson(const Game& game, int seat) {
    const std::optional<Piece>& piece = game.player(seat).piece;
    return piece ? pieceToJson(game.rules().pieces[piece->kind].letter, game.rules().cellsOf(*piece)) : Json();
}

Json fallMs(const Game& game) {
    const std::int64_t micros = game.rowTime().count();
    return micros % 1000 == 0 ? Json(micros / 1000) : Json(static_cast<double>(micros) / 1000);
}

Json gameToJson(const Game& game) {
    const Tally& tally = game.tally();
    const Rules& rules = game.rules();
    const std::optional<Piece>& held = game.player().held;
    Json json{{"board", boardToText(rules, game.well(), rules.height)},
              {"piece", pieceInPlayToJson(game, 0)},
              {"next", nextLetters(game)},
              {"hold", held ? Json(letterOf(game, *held)) : Json()},
              {"score", tally.score},
              {"lines", tally.lines},
              {"level", tally.level},
              {"speed", rules.gravity == Gravity::Score ? Json(game.speed()) : Json()},
              {"fall_ms", fallMs(game)},
              {"pieces", tally.pieces},
              {"time_ms", game.now().count()},
              {"over", game.over()},
              {"goal_reached", game.ending() == Ending::GoalReached},
              {"limit_reached", game.ending() == Ending::LimitReached},
              {"garbage", game.garbageRows()},
              {"attack", tally.attack},
              {"hash", hashText(game)}};
    if (!game.grade().empty()) {
        json["grade"] = game.grade();
    }
    return json;
}

} // namespace

Json pieceToJson(char letter, const std::vector<Point>& cells) {
    Json pairs = Json::array();
    for (const Point cell : cells) {
        pairs.push_back({cell.x, cell.y});
    }
    return {{"type", std::string{letter}}, {"cells", pairs}};
}

Json statisticsToJson(const Statistics& figures) {
    const auto rounded = [](double value) { return std::round(1000 * value) / 1000; };
    const std::optional<double> finesse = figures.finesseRate();
    Json json{{"pieces_per_second", rounded(figures.piecesPerSecond())},
              {"keys_per_piece", rounded(figures.keysPerPiece())},
              {"finesse_rate", finesse ? Json(rounded(*finesse)) : Json()},
              {"attack_per_minute", rounded(figures.attackPerMinute())},
              {"attack_per_piece", rounded(figures.attackPerPiece())}};
    for (std::size_t kind = 0; kind < clearKindNames.size(); ++kind) {
        json[std::string(clearKindNames[kind])] = figures.clears[kind];
    }
    json["longest_combo"] = figures.longestCombo;
    json["splits_ms"] = Json::array();
    for (const Millis split : figures.splits) {
        json["splits_ms"].push_back(split.count());
    }
    return json;
}

Json moveToJson(const Rules& rules, const Move& move) {
    Json json = pieceToJson(rules.pieces[move.placement.kind].letter, rules.cellsOf(pieceOf(rules, move.placement)));
    json["hold"] = move.hold;
    return json;
}

std::string rowWithMove(const Rules& rules, const Board& board, const Move& move, int y) {
    std::string row;
    for (int x = 0; x < rules.width; ++x) {
        row += board.blocked({x, y}) ? '#' : '.';
    }
    for (const Point cell : rules.cellsOf(pieceOf(rules, move.placement))) {
        row[cell.x] = cell.y == y ? rules.pieces[move.placement.kind].letter : row[cell.x];
    }
    return "|" + row + "|";
}

Json matchToJson(const Match& match, const Statistics& figures) {
    Json json = gameToJson(match.game());
    if (match.isVersus()) {
        Json opponents = Json::array();
        for (int well = 1; well < match.wells(); ++well) {
            opponents.push_back(gameToJson(match.game(well)));
        }
        json.update({{"time_ms", match.now().count()},
                     {"over", match.over()},
                     {"hash", fmt::format("{:016x}", stateHash(match))},
                     {"wins", match.wins()},
                     {"draws", match.draws()},
                     {"opponent", opponents.front()},
                     {"opponents", opponents}});
    } else if (match.seats() > 1) {
        Json pieces = Json::array();
        for (int seat = 0; seat < match.seats(); ++seat) {
            pieces.push_back(pieceInPlayToJson(match.game(), seat));
        }
        json.update({{"second_piece", pieces.at(1)}, {"seat_pieces", pieces}});
    }
    if (match.game().mode().hasStars()) {
        json["stars"] = starsOf(match);
    }
    json["figures"] = statisticsToJson(figures);
    return json;
}

std::string summaryOf(const Replay& replay, const Match& match) {
    const Outcome& outcome = replay.outcome;
    std::vector<std::string> notes = notesOf(replay.metadata);
    if (!replay.ruleset.builtIn) {
        notes.emplace_back("own rules");
    }
    return fmt::format("{} {}{}, score {}, lines {}, pieces {}, time {}, hash {:016x}{}",
                       printable(replay.ruleset.id, 64), replay.setup.mode.id,
                       notes.empty() ? "" : " (" + joined(notes, ", ") + ")", outcome.score, outcome.lines,
                       outcome.pieces, clockText(outcome.time, 3), outcome.hash,
                       match.isVersus() ? fmt::format(", rounds {}", fmt::join(match.wins(), " : ")) : "");
}

std::string gameToText(const Game& game) {
    const Rules& rules = game.rules();
    const Player& player = game.player();
    const std::vector<Point> cells = player.piece ? rules.cellsOf(*player.piece) : std::vector<Point>();
    int rowCount = std::max(rules.height, game.well().stackHeight());
    for (const Point cell : cells) {
        rowCount = std::max(rowCount, cell.y + 1);
    }
    std::vector<std::string> rows = boardToText(rules, game.well(), rowCount);
    for (const Point cell : cells) {
        rows[rowCount - 1 - cell.y][cell.x] = lowerCase(letterOf(game, *player.piece)).front();
    }
    std::string text;
    for (int row = 0; row < rowCount; ++row) {
        text += fmt::format("{0}{1}{0}\n", rowCount - row > rules.height ? ' ' : '|', rows[row]);
    }
    const Tally& tally = game.tally();
    const std::string pace =
        rules.gravity == Gravity::Score ? fmt::format("speed {}", game.speed()) : fmt::format("level {}", tally.level);
    constexpr std::array endings{"", "  game over", "  goal reached", "  limit reached"};
    return text + fmt::format("+{}+\nscore {}  lines {}  {}  pieces {}  next {}{}\ntime {} ms  hash {}{}\n",
                              std::string(rules.width, '-'), tally.score, tally.lines, pace, tally.pieces,
                              nextLetters(game), player.held ? "  hold " + letterOf(game, *player.held) : "",
                              game.now().count(), hashText(game), endings[static_cast<std::size_t>(game.ending())]);
}

std::vector<std::string> notesOf(const ReplayMetadata& metadata) {
    std::vector<std::string> notes = markNamesOf(metadata);
    if (metadata.speed < fullSpeed) {
        notes.push_back(fmt::format("{}% speed", metadata.speed));
    }
    return notes;
}

} // namespace deepwell::inline cli
