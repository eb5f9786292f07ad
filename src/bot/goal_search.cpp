#include "bot/goal_search.h"

#include "core/rotation.h"
#include "core/top_out.h"
#include "rules/solution.h"

#include <algorithm>
#include <unordered_set>

namespace deepwell::inline bot {
namespace {

/// A line that has reached the goal counts as deeper than any other, and the more so the fewer pieces it took.
constexpr int depthOfAWin = 1000;

bool playsForScore(const Mode& mode) {
    return mode.goal.kind == Goal::Kind::Score || mode.stars.by == StarMarks::By::Score;
}

Aim aimFor(const Rules& rules, const Mode& mode) {
    const Goal& goal = mode.goal;
    const bool wantsAttack =
        mode.isVersus() || playsForScore(mode) || (goal.clearIsSpin && goal.kind == Goal::Kind::Clears);
    if (wantsAttack && rules.scoring == Scoring::Modern) {
        return Aim::Score;
    }
    return wantsAttack || (goal.kind == Goal::Kind::Clears && goal.clearRows >= 3) ? Aim::Build : Aim::Survive;
}

/// What it is worth to bring the goal one of its units nearer. A hole costs about 1500.
int worthOfAUnit(const Mode& mode) {
    switch (mode.goal.kind) {
    case Goal::Kind::Clears:
        return 9000;
    case Goal::Kind::Garbage:
    case Goal::Kind::MarkedCells:
    case Goal::Kind::Combo:
    case Goal::Kind::Pattern:
        return 3000;
    default:
        return playsForScore(mode) ? 0 : 500;
    }
}

/// What stands between a stack and the clearing of these rows: their gaps, and above all the cells that cover those.
int costOfDigging(const Board& board, ColumnBits rows) {
    int cost = 0;
    for (const ColumnBits cells : board.columns()) {
        if (const ColumnBits gaps = rows & ~cells; gaps != 0) {
            cost += 250 * bitCount(gaps) + 450 * bitCount(cells & ~rowsBelow(heightOf(gaps)));
        }
    }
    return cost;
}

RowSet asRowSet(ColumnBits rows) {
    RowSet set = 0;
    for (; rows != 0; rows &= rows - 1) {
        set |= RowSet{1} << (heightOf(rows) - 1);
    }
    return set;
}

Position positionSeeing(const Game& game, int pieces) {
    Position position = positionOf(game, fastestHumanPace.keyInterval);
    position.queue.resize(1);
    // An empty hold takes a piece out of the queue, so one more has to be in sight.
    const int count = pieces + (position.mayHold && !position.held && pieces <= game.rules().previews ? 1 : 0);
    for (PieceQueue coming = game.player().queue; std::ssize(position.queue) < count;) {
        position.queue.push_back(coming.deal(game.rules()));
    }
    return position;
}

} // namespace

/// The position that a sequence of moves has led to.
struct GoalSearch::Line {
    Board board;
    QueueCursor cursor;
    GoalProgress progress;
    Garbage garbage;
    Tally tally;
    /// The worth of the moves themselves.
    int earned = 0;
    int worth = 0;
    /// The index of its first move.
    int root = 0;
};

/// One search from one position.
class GoalSearch::Run {
public:
    Run(const GoalSearch& search, const Game& game, const Position& position)
        : search_(search), rules_(game.rules()), mode_(game.mode()), position_(position),
          lines_{{position.board, QueueCursor(position), game.progress(), game.garbage(), game.tally()}} {}

    std::vector<RatedMove> rank(Foresight foresight) {
        for (depth_ = 1; depth_ <= foresight.pieces && !lines_.empty() && !won_; ++depth_) {
            for (const Line& line : takeBest(foresight.width)) {
                branch(line);
            }
        }
        sortBestFirst(rated_);
        return rated_;
    }

private:
    std::vector<Line> takeBest(int count) {
        std::vector<Line*> order(lines_.size());
        std::ranges::transform(lines_, order.begin(), [](Line& line) { return &line; });
        std::ranges::stable_sort(order, std::greater(), &Line::worth);
        std::vector<Line> best;
        std::unordered_set<std::uint64_t> seen;
        for (auto line = order.begin(); line != order.end() && std::ssize(best) < count; ++line) {
            if (seen.insert((*line)->board.hash((*line)->cursor.key())).second) {
                best.push_back(std::move(**line));
            }
        }
        lines_.clear();
        return best;
    }

    void branch(const Line& parent) {
        for (const Move& move : search_.generator_.moves(position_, parent.board, parent.cursor)) {
            Line line = parent;
            if (depth_ == 1) {
                line.root = static_cast<int>(rated_.size());
                rated_.push_back({move});
            }
            follow(std::move(line), move);
        }
    }

    void follow(Line line, const Move& move) {
        const bool survives = play(line, move) && !line.progress.failed();
        const bool wins = remaining(line) == 0 && !line.progress.failed();
        if (!wins && (!survives || line.tally.pieces == mode_.limits.pieces)) {
            return;
        }
        line.worth = line.earned + (wins ? 0 : worthOfPosition(line));
        RatedMove& root = rated_[line.root];
        const int depth = wins ? depthOfAWin - depth_ : depth_;
        if (std::pair(depth, line.worth) > std::pair(root.depth, root.worth)) {
            root = {root.move, depth, line.worth};
        }
        won_ = won_ || wins;
        if (!wins) {
            lines_.push_back(std::move(line));
        }
    }

    /// Returns false if the move tops out.
    bool play(Line& line, const Move& move) const {
        const Placement& placement = move.placement;
        const Piece piece = pieceOf(rules_, placement);
        const Tally before = line.tally;
        const std::int64_t wanted = remaining(line).value_or(0);
        line.cursor.advance(position_, move.hold);
        LockFacts lock{.landingHeight = 2 * placement.corner.y + rules_.shapeOf(piece).height() - 1,
                       .cleared = line.board.place(rules_, placement),
                       .isT = canSpin(rules_, piece)};
        const int rows = lock.cleared.rows;
        lock.clear = countLock(rules_, line.tally, {rows, placement.spin, rows > 0 && line.board.height() == 0});
        lock.attack = attackOf(rules_, lock.clear);
        lock.breaksChain = before.lastClearDifficult && !line.tally.lastClearDifficult;
        line.garbage.onClear(asRowSet(lock.cleared.where));
        line.progress.onLock(mode_.goal, rules_, piece, lock.clear, asRowSet(lock.cleared.where));

        std::int64_t gain = worthOfAUnit(mode_) * (wanted - remaining(line).value_or(0));
        if (playsForScore(mode_)) {
            const int bestPoints = rules_.linePoints.back() * (rules_.scoring == Scoring::Modern ? before.level : 1);
            gain += 3000 * (line.tally.score - before.score) / std::max(1, bestPoints);
        }
        line.earned +=
            static_cast<int>(gain) +
            std::visit([&lock](const auto& weights) { return worthOfLock(weights, lock); }, search_.evaluation_);
        return !topsOutAfterLock(rules_, placement.corner.y, rows, line.board.height());
    }

    [[nodiscard]] std::optional<std::int64_t> remaining(const Line& line) const {
        return line.progress.remaining(mode_.goal, line.tally, line.garbage);
    }

    [[nodiscard]] int worthOfPosition(const Line& line) const {
        const Outlook outlook{.wellHeight = wellHeightUnderAttack(rules_, position_.incoming),
                              .spinsCount = rules_.scoring == Scoring::Modern,
                              .longKicks = rules_.hasSrsKicks(),
                              .backToBack = line.tally.lastClearDifficult,
                              .clearStreak = line.tally.clearStreak,
                              .waitsForT = {3, 10}};
        ColumnBits targets = 0;
        for (const Point cell : line.progress.marked()) {
            targets |= rowBit(cell.y);
        }
        if (const int rows = line.garbage.rowsLeft(); rows > 0 && mode_.goal.kind == Goal::Kind::Garbage) {
            targets = rowsBelow(rows) & ~rowsBelow(std::max(0, rows - 2));
        }
        return std::visit([&](const auto& weights) { return worthOfStack(weights, line.board, outlook); },
                          search_.evaluation_) -
               costOfDigging(line.board, targets);
    }

    const GoalSearch& search_;
    const Rules& rules_;
    const Mode& mode_;
    const Position& position_;
    std::vector<Line> lines_;
    std::vector<RatedMove> rated_;
    int depth_ = 1;
    bool won_ = false;
};

GoalSearch::GoalSearch(std::shared_ptr<const Rules> rules, const Mode& mode)
    : generator_(std::move(rules)), evaluation_(evaluationFor(aimFor(generator_.rules(), mode))) {}

std::vector<RatedMove> GoalSearch::rank(const Game& game, Foresight foresight) const {
    const Position position = positionSeeing(game, foresight.pieces);
    std::vector<RatedMove> ranked = Run(*this, game, position).rank(foresight);
    const Mode& mode = game.mode();
    const bool wins = !ranked.empty() && ranked.front().depth >= depthOfAWin - foresight.pieces;
    if (mode.goal.kind == Goal::Kind::Clears && mode.goal.clearIsPerfect && !wins) {
        preferPerfectClear(generator_, position, 500 * foresight.width, ranked);
    }
    return ranked;
}

} // namespace deepwell::inline bot
