#include "bot/coach.h"
#include "bot/perfect_clear.h"
#include "support/bot_games.h"

#include <benchmark/benchmark.h>

namespace deepwell {
namespace {

/// Runs `measure` once, and reports the number that it returns.
void report(benchmark::State& state, const std::string& label, double least, const std::function<double()>& measure) {
    while (state.KeepRunning()) {
        state.counters["result"] = measure();
    }
    state.SetLabel(label);
    state.counters["least"] = least;
}

double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void perftSpeed(benchmark::State& state) {
    report(state, "Perft of IOLJSZ|million nodes/s", 30, [] {
        const MatchSetup setup = setupOf({.rules = "modern", .queue = "IOLJSZ"});
        std::uint64_t nodes = 0;
        const double seconds = secondsOf([&] {
            nodes = perft(MoveGenerator(setup.rules, {false, false, false}), Board(setup.rules->emptyWell()),
                          setup.mode.start.queue);
        });
        return nodes == 67'002'200 ? static_cast<double>(nodes) / seconds / 1e6 : 0;
    });
}
BENCHMARK(perftSpeed)->Iterations(1)->Repetitions(3);

void surviveWithoutGravity(benchmark::State& state) {
    report(state, "Survive 100,000 pieces of modern in 5 seeds, or 0|pieces/s", 2000, [] {
        int pieces = 0;
        const double seconds = secondsOf([&pieces] {
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                pieces += playedByBot({.rules = "modern", .set = "fall_ms = [60000]", .seed = seed}, {}, 100'000)
                              .game()
                              .tally()
                              .pieces;
            }
        });
        return pieces == 500'000 ? pieces / seconds : 0;
    });
}
BENCHMARK(surviveWithoutGravity)->Iterations(1);

void surviveEveryRuleset(benchmark::State& state) {
    report(state, "Fewest lines from 1,200 pieces, of every ruleset in 3 seeds|lines", 200, [] {
        int fewest = INT32_MAX;
        for (std::uint64_t game = 0; game < 3 * builtInRulesets().size(); ++game) {
            fewest = std::min(
                fewest,
                playedByBot({.rules = builtInRulesets()[game / 3], .seed = game % 3}, {}, 1200).game().tally().lines);
        }
        return fewest;
    });
}
BENCHMARK(surviveEveryRuleset)->Iterations(1);

void attack(benchmark::State& state) {
    const bool gravity = state.range() == 1;
    report(state,
           std::string("Attack over 1,000 pieces of modern, worst of 3 seeds, gravity ") + (gravity ? "on" : "off") +
               "|lines a piece",
           0.85, [gravity] {
               int least = INT32_MAX;
               for (std::uint64_t seed = 0; seed < 3; ++seed) {
                   least = std::min(
                       least, playedByBot({.rules = "modern", .set = gravity ? "" : "fall_ms = [60000]", .seed = seed},
                                          BotStyle::aimingTo(Aim::Score), 1000)
                                  .game()
                                  .tally()
                                  .attack);
               }
               return least / 1000.0;
           });
}
BENCHMARK(attack)->Iterations(1)->Arg(0)->Arg(1);

void solveEmptyWell(benchmark::State& state) {
    const MatchSetup setup = setupOf({.rules = "modern"});
    const MoveGenerator generator(setup.rules);
    std::vector<double> seconds;
    for (std::uint64_t seed = 0; seed < 51; ++seed) {
        PieceQueue pieces(*setup.rules, seed, {});
        Position position{.board = Board(setup.rules->emptyWell()), .queue = std::vector<Piece>(11), .mayHold = true};
        std::ranges::generate(position.queue, [&] { return pieces.deal(*setup.rules); });
        seconds.push_back(secondsOf([&] { findPerfectClear(generator, position, INT32_MAX); }));
    }
    std::ranges::sort(seconds);
    while (state.KeepRunning()) {
        state.SetIterationTime(seconds[seconds.size() / 2]);
    }
    state.SetLabel("Solve an empty well with 11 pieces, median of 51");
    state.counters["limit"] = 100;
}
BENCHMARK(solveEmptyWell)->Unit(benchmark::kMillisecond)->Iterations(1)->UseManualTime();

Review reviewOf(const Recording& recording) {
    return reviewGame(Timeline(recording.replay()), 0, [](double) { return true; });
}

void plantedBlunders(benchmark::State& state) {
    report(state, "Planted blunders among the coach's three|of 100", 90, [] {
        int found = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const auto [recording, piece] =
                gameWithABlunder({.rules = seed % 2 == 0 ? "modern" : "classic", .seed = seed}, {}, 100);
            found += static_cast<int>(std::ranges::count(reviewOf(recording).mistakes, piece,
                                                         [](const Mistake& each) { return each.decision.piece; }));
        }
        return found;
    });
}
BENCHMARK(plantedBlunders)->Iterations(1);

void reviewTime(benchmark::State& state) {
    const Recording recording = playedByBot({.rules = "modern"}, BotStyle::aimingTo(Aim::Score), 500);
    while (state.KeepRunning()) {
        reviewOf(recording);
    }
    state.SetLabel("Review a game of 500 pieces");
    state.counters["limit"] = 2000;
}
BENCHMARK(reviewTime)->Unit(benchmark::kMillisecond)->Iterations(1);

} // namespace
} // namespace deepwell
