#include "core/game.h"
#include "files/folders.h"
#include "rules/catalogue.h"

#include <benchmark/benchmark.h>

namespace deepwell {
namespace {

void untouchedGame(benchmark::State& state) {
    const GameSetup setup{.rules = Catalogue(installFolder()).load("classic").rules, .seed = 1};
    while (state.KeepRunning()) {
        Game game(setup);
        while (!game.over()) {
            game.advanceTo(game.nextDue());
        }
        benchmark::DoNotOptimize(game);
    }
    state.SetLabel("Simulate a Classic game with no input");
}
BENCHMARK(untouchedGame)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace deepwell
