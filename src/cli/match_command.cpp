#include "cli/match_command.h"

#include "bot/computer_player.h"
#include "bot/parallel.h"
#include "cli/console_error.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "replay/replay_file.h"
#include "text/words.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace deepwell::inline cli {

namespace {

/// Plays one round, and returns the winner's seat, or nothing for a draw.
std::optional<int> playRound(const MatchCommandOptions& options, ChosenGame chosen, int index) {
    MatchSetup& setup = chosen.setup;
    setup.mode = versusMode();
    setup.seed += index;
    std::vector<SeatSetup> seats;
    seats.reserve(options.levels.size());
    for (const int level : options.levels) {
        const std::vector<double>& speeds = options.piecesPerSecond;
        const double speed = speeds.empty() ? 0 : speeds[seats.size() % speeds.size()];
        seats.push_back({.computerLevel = level, .piecesPerMinute = static_cast<int>(std::lround(60 * speed))});
    }
    seats.front().handling = setup.seats.front().handling;
    setup.setSeats(seats);
    Recording recording(chosen.ruleset, setup);
    recording.metadata().byBot = true;
    InputSources players;
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        players.push_back(computerPlayer(setup, seat, BotInput::Thinking::Blocking));
    }
    while (!recording.match().resting()) {
        playUntil(pointersTo(players), recording, recording.match().now() + Match::restBetweenRounds / 2);
    }
    if (!options.record.empty()) {
        writeReplay(numberedFile(options.record, index), recording.replay());
    }
    return recording.match().roundWinner();
}

/// Two wells are called left and right, and more go by their numbers.
std::string wellName(int well, int wells) {
    return wells > 2 ? fmt::format("seat {}", well + 1) : well == 0 ? "left" : "right";
}

} // namespace

void runMatch(const MatchCommandOptions& options, const Console& console) {
    if (options.piecesPerSecond.size() > 1 && options.piecesPerSecond.size() != options.levels.size()) {
        throw ConsoleError("--pps: expected one speed for all players, or one for each");
    }
    const ChosenGame chosen = chosenGame(options.game, console);
    std::vector<std::optional<int>> winners(options.games);
    {
        Progress progress(console, "Playing", options.games);
        onAllCores(options.games, [&](int index) {
            winners[index] = playRound(options, chosen, index);
            progress.add(1);
        });
    }
    const int wells = static_cast<int>(options.levels.size());
    std::vector<std::int64_t> wins;
    std::vector<std::string> results;
    for (int well = 0; well < wells; ++well) {
        wins.push_back(std::ranges::count(winners, well));
        results.push_back(
            fmt::format("{} (level {}) won {}", wellName(well, wells), options.levels[well], wins.back()));
    }
    const auto draws = std::ranges::count(winners, std::optional<int>());
    if (options.json) {
        printJson(console.out, {{"wins", wins}, {"draws", draws}});
    } else {
        console.out << fmt::format("{}, {} drawn\n", joined(results, ", "), draws);
    }
}

} // namespace deepwell::inline cli
