#include "bot/goal_solver.h"

#include <algorithm>
#include <unordered_set>

namespace deepwell::inline bot {

namespace {

class ExhaustiveSearch {
public:
    ExhaustiveSearch(const MoveGenerator& generator, const Mode& mode)
        : generator_(generator), rules_(generator.rules()), mode_(mode),
          position_(positionAtStart(rules_, mode.start)) {}

    std::vector<Placement> run() {
        reach({mode_.start.board.value_or(rules_.emptyWell()), QueueCursor(position_), GoalProgress(mode_, 0)});
        std::ranges::reverse(placements_);
        return placements_;
    }

private:
    struct State {
        Well well;
        QueueCursor cursor;
        GoalProgress progress;
        Tally tally;
    };

    /// If the goal can be reached from here, it adds the placements, the last one first.
    bool reach(const State& state) {
        if (state.progress.remaining(mode_.goal, state.tally, Garbage(0)) == 0) {
            return true;
        }
        const Board board(state.well);
        if (!tried_.insert(board.hash(state.cursor.key())).second) {
            return false;
        }
        const std::vector<Move> moves = generator_.moves(position_, board, state.cursor);
        const auto first = std::ranges::find_if(moves, [&](const Move& move) {
            const State next = after(state, move);
            return !next.progress.failed() && reach(next);
        });
        if (first != moves.end()) {
            placements_.push_back(first->placement);
        }
        return first != moves.end();
    }

    [[nodiscard]] State after(State state, const Move& move) const {
        state.cursor.advance(position_, move.hold);
        const RowSet cleared = settle(rules_, state.well, move.placement);
        const Clear clear =
            countLock(rules_, state.tally,
                      {std::popcount(cleared), move.placement.spin, cleared != 0 && state.well.stackHeight() == 0});
        state.progress.onLock(mode_.goal, rules_, pieceOf(rules_, move.placement), clear, cleared);
        return state;
    }

    const MoveGenerator& generator_;
    const Rules& rules_;
    const Mode& mode_;
    Position position_;
    std::unordered_set<std::uint64_t> tried_;
    std::vector<Placement> placements_;
};

} // namespace

std::vector<Placement> solveGoal(const MoveGenerator& generator, const Mode& mode) {
    return ExhaustiveSearch(generator, mode).run();
}

} // namespace deepwell::inline bot
