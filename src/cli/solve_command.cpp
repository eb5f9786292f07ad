#include "cli/solve_command.h"

#include "bot/perfect_clear.h"
#include "cli/console_error.h"
#include "cli/game_report.h"
#include "rules/board_text.h"

#include <fmt/format.h>

namespace deepwell::inline cli {

namespace {

Position positionToSolve(const Rules& rules, const SolveOptions& options) {
    const std::vector<int> held = queueFromText(rules, options.held);
    if (held.size() > (rules.hold ? 1 : 0)) {
        throw ConsoleError(rules.hold ? "--hold: expected one piece" : "--hold: these rules have no hold");
    }
    Position position = positionAtStart(
        rules, {.board = options.board.empty() ? rules.emptyWell() : boardFromText(rules, options.board),
                .queue = queueFromText(rules, options.queue),
                .held = held.empty() ? std::nullopt : std::optional(held.front())});
    if (position.queue.empty()) {
        throw ConsoleError("--queue: expected one piece or more");
    }
    if (position.board.height() > mostPerfectClearRows) {
        throw ConsoleError(
            fmt::format("--board: {} rows, but the limit is {}", position.board.height(), mostPerfectClearRows));
    }
    return position;
}

} // namespace

void runSolve(const SolveOptions& options, const Console& console) {
    constexpr int mostPositions = 3'000'000;
    const MoveGenerator generator(chosenGame(options.game, console).setup.rules);
    const Rules& rules = generator.rules();
    const Position position = positionToSolve(rules, options);
    const PerfectClear found = findPerfectClear(generator, position, mostPositions);
    if (found.gaveUp) {
        throw ConsoleError(fmt::format(
            "there is no answer within the limit of {} positions; give fewer pieces or a fuller board", mostPositions));
    }
    Json placements = Json::array();
    std::string text = found.moves.empty() ? "These pieces can't make a perfect clear.\n" : "";
    Board board = position.board;
    for (const Move& move : found.moves) {
        placements.push_back(moveToJson(rules, move));
        text += fmt::format("{}{}\n", rules.pieces[move.placement.kind].letter, move.hold ? ", after a hold" : "");
        const int top = move.placement.corner.y + rules.shapeOf(pieceOf(rules, move.placement)).height();
        for (int y = std::max(top, board.height()) - 1; y >= 0; --y) {
            text += rowWithMove(rules, board, move, y) + "\n";
        }
        board.place(rules, move.placement);
    }
    console.out << (options.json ? jsonText({{"solvable", !found.moves.empty()}, {"placements", placements}}) + "\n"
                                 : text);
}

} // namespace deepwell::inline cli
