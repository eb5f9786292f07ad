#include "core/game.h"
#include "files/folders.h"
#include "rules/catalogue.h"

#include <benchmark/benchmark.h>

namespace deepwell {
namespace {

/// Shifts, turns and drops a piece, spreading the pieces over the well.
void playPiece(Game& game) {
    const auto tap = [&game](Action action) {
        game.apply(action, Edge::Press);
        game.apply(action, Edge::Release);
    };
    const int offset = game.tally().pieces * 3 % 8 - 4;
    tap(Action::TurnCw);
    for (int step = 0; step < std::abs(offset); ++step) {
        tap(offset < 0 ? Action::Left : Action::Right);
    }
    tap(Action::HardDrop);
    game.advanceTo(game.now() + Millis(200));
}

void droppedPiece(benchmark::State& state, const std::string& rules) {
    const Game fresh({.rules = Catalogue(installFolder()).load(rules).rules, .seed = 1});
    Game game = fresh;
    while (state.KeepRunning()) {
        if (game.over()) {
            game = fresh;
        }
        playPiece(game);
    }
    state.SetLabel("Turn, move and hard-drop a piece of " + rules);
    state.counters["limit"] = 1000;
}
BENCHMARK_CAPTURE(droppedPiece, classic, "classic");
BENCHMARK_CAPTURE(droppedPiece, modern, "modern");

} // namespace
} // namespace deepwell
