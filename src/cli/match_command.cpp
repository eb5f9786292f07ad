#include "cli/match_command.h"

#include "bot/autopilot.h"
#include "cli/json.h"
#include "cli/parallel.h"
#include "cli/progress.h"
#include "replay/replay_file.h"

#include <algorithm>
#include <fmt/format.h>

namespace deepwell {

namespace {

/// The winner's seat, or none for a draw.
std::optional<int> playRound(const MatchOptions& options, ChosenGame chosen, int index) {
    GameSetup& setup = chosen.setup;
    setup.mode = versusMode;
    setup.seed += index;
    Recording recording(chosen.ruleset, setup);
    recording.credits() = {.byBot = true, .computerLevel = options.levels[1]};
    Autopilot first(setup.rules, BotStyle::atLevel(options.levels[0], setup.seed, 0), Autopilot::Thinking::InStep, 0);
    Autopilot second(setup.rules, BotStyle::atLevel(options.levels[1], setup.seed, 1), Autopilot::Thinking::InStep, 1);
    while (!recording.match().resting()) {
        drive({&first, &second}, recording, recording.match().now() + Match::restBetweenRounds / 2);
    }
    if (!options.record.empty()) {
        writeReplay(numberedFile(options.record, index), recording.replay());
    }
    return recording.match().roundWinner();
}

} // namespace

void runMatch(const MatchOptions& options, const Console& console) {
    const ChosenGame chosen = chosenGame(options.game, console);
    std::vector<std::optional<int>> winners(options.games);
    {
        Progress progress(console, "Playing", options.games);
        onAllCores(options.games, [&](int index) {
            winners[index] = playRound(options, chosen, index);
            progress.add(1);
        });
    }
    const auto first = std::ranges::count(winners, 0);
    const auto second = std::ranges::count(winners, 1);
    const auto draws = options.games - first - second;
    if (options.json) {
        printJson(console.out, {{"wins", {first, second}}, {"draws", draws}});
    } else {
        console.out << fmt::format("left (level {}) won {}, right (level {}) won {}, {} drawn\n", options.levels[0],
                                   first, options.levels[1], second, draws);
    }
}

} // namespace deepwell
