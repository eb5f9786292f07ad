#include "cli/verify_command.h"

#include "cli/game_report.h"
#include "replay/playback.h"
#include "replay/replay_file.h"
#include "text/words.h"
#include <algorithm>
#include <fmt/format.h>

namespace deepwell {

ExitStatus runVerify(const VerifyOptions& options, const Console& console) {
    ExitStatus worst = ExitStatus::Success;
    for (const std::string& file : options.files) {
        try {
            const Replay replay = readReplay(pathFromUtf8(file));
            const Match match = verified(replay);
            if (options.json) {
                printJson(console.out, matchToJson(match));
            } else {
                const Outcome& outcome = replay.outcome;
                console.out << fmt::format(
                    "{}: ok: {} {}, score {}, lines {}, pieces {}, time {}, hash {:016x}{}\n", file,
                    printable(replay.ruleset.id, 64), replay.setup.mode.id, outcome.score, outcome.lines,
                    outcome.pieces, clockText(outcome.time, 3), outcome.hash,
                    match.duel() ? fmt::format(", rounds {} : {}", match.side(0).wins, match.side(1).wins) : "");
            }
        } catch (const DesyncError& error) {
            console.errors << "deepwell-cli: " << file << ": " << error.what() << '\n';
            worst = std::max(worst, ExitStatus::CheckFailed);
        } catch (const InputError& error) {
            console.errors << "deepwell-cli: " << error.what() << '\n';
            worst = ExitStatus::BadInput;
        }
    }
    return worst;
}

} // namespace deepwell
