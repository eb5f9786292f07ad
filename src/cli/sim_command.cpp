#include "cli/sim_command.h"

#include "cli/game_report.h"
#include "cli/move_script.h"
#include "replay/replay_file.h"
#include "rules/board_text.h"

namespace deepwell {

void runSim(const SimOptions& options, const Console& console) {
    auto [ruleset, setup] = chosenGame(options.game, console);
    setup.board = boardFromText(*setup.rules, options.board);
    setup.queue = queueFromText(*setup.rules, options.queue);
    if (!options.piece.empty()) {
        setup.piece = pieceFromText(*setup.rules, *setup.board, options.piece);
    }
    Recording recording(ruleset, setup);
    playMoves(recording, options.moves, console.in);
    if (!options.record.empty()) {
        writeReplay(pathFromUtf8(options.record), recording.replay());
    }
    if (options.json) {
        printJson(console.out, gameToJson(recording.game()));
    } else {
        console.out << gameToText(recording.game());
    }
}

} // namespace deepwell
