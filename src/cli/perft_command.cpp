#include "cli/perft_command.h"

#include "bot/move_generator.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "files/input_error.h"
#include "rules/board_text.h"
#include <fmt/format.h>
#include <span>

namespace deepwell {

namespace {

/// Counts as perft does, and tells of each part of the first few levels as it is done.
std::uint64_t countInParts(const MoveGenerator& generator, const Board& board, std::span<const int> queue, double share,
                           Progress& progress) {
    if (queue.size() <= 4) {
        progress.add(share);
        return perft(generator, board, queue);
    }
    std::vector<Placement> placements;
    generator.generate(board, {queue.front()}, false, placements);
    std::uint64_t total = 0;
    for (const Placement& placement : placements) {
        Board after = board;
        after.place(generator.rules().pieces[placement.kind].states[placement.state], placement.corner);
        total +=
            countInParts(generator, after, queue.subspan(1), share / static_cast<double>(placements.size()), progress);
    }
    return total;
}

} // namespace

void runPerft(const PerftOptions& options, const Console& console) {
    const std::shared_ptr<const Rules> rules = chosenGame(options.game, console).setup.rules;
    const std::vector<int> queue = queueFromText(*rules, options.queue);
    if (constexpr std::size_t deepest = 10; queue.empty() || queue.size() > deepest) {
        throw InputError(fmt::format("queue: expected 1 to {} pieces, found {}", deepest, queue.size()));
    }
    const MoveGenerator generator(rules, {.halfTurns = false, .secondSpawn = false, .spins = false});
    const auto start = std::chrono::steady_clock::now();
    std::uint64_t nodes = 0;
    {
        Progress progress(console, "Counting", 1);
        nodes = countInParts(generator, Board(rules->emptyWell()), queue, 1, progress);
    }
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (options.json) {
        printJson(console.out, {{"nodes", nodes}, {"seconds", seconds}});
    } else {
        console.out << fmt::format("{} nodes in {:.3f} s, {:.1f} million a second\n", nodes, seconds,
                                   static_cast<double>(nodes) / seconds / 1e6);
    }
}

} // namespace deepwell
