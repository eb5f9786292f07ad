#include "cli/verify_command.h"

#include "cli/game_report.h"
#include "files/languages.h"
#include "replay/playback.h"
#include "replay/replay_file.h"

#include <algorithm>

namespace deepwell::inline cli {

ExitStatus runVerify(const VerifyOptions& options, const Console& console) {
    ExitStatus worst = ExitStatus::Success;
    for (const std::string& file : options.files) {
        try {
            const Replay replay = readReplay(pathFromUtf8(file));
            if (options.json) {
                const MeasuredMatch played = measureReplay(replay);
                Json state = matchToJson(played.match, played.figures);
                if (options.files.size() > 1) {
                    state["file"] = file;
                }
                printJson(console.out, state);
            } else {
                const Match match = verified(replay);
                console.out << file << ": ok: " << summaryOf(replay, match) << '\n';
            }
        } catch (const DesyncError& error) {
            console.printError(file + ": " + inEnglish(error.diagnostic()));
            worst = std::max(worst, ExitStatus::CheckFailed);
        } catch (const InputError& error) {
            console.printError(inEnglish(error.diagnostic()));
            worst = ExitStatus::BadInput;
        }
    }
    return worst;
}

} // namespace deepwell::inline cli
