#include "bot/beam.h"

#include "core/movement.h"
#include "core/top_out.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace deepwell::inline bot {

namespace {

/// The search does not know which way up a piece will be dealt, so it assumes the worst.
bool mayTopOutUnfallen(const Rules& rules, const Placement& placement) {
    for (int state = 0; state < rules.statesDealt(placement.kind); ++state) {
        if (topsOutUnfallen(rules, pieceOf(rules, placement).box.y, atSpawn(rules, {placement.kind, state}).box.y)) {
            return true;
        }
    }
    return false;
}

std::array<int, 2> waitsFor(int kind, const Rules& rules, const Position& position, const QueueCursor& cursor) {
    std::array<int, 2> waits{};
    std::size_t found = cursor.held == kind ? 1 : 0;
    const auto known = static_cast<int>(position.queue.size());
    const auto note = [&](int place) {
        if (found < waits.size()) {
            waits[found++] = std::max(0, place - cursor.dealt);
        }
    };
    for (int place = cursor.dealt; place < known; ++place) {
        if (position.queue[place].kind == kind) {
            note(place);
        }
    }
    // Beyond the previews, the piece is expected in the middle of each bag that has it.
    const int inBag = std::popcount(position.bag);
    if ((position.bag >> kind & 1) != 0) {
        note(known + inBag / 2);
    }
    const auto kinds = static_cast<int>(rules.pieces.size());
    note(known + inBag + kinds / 2);
    note(known + inBag + kinds / 2 + kinds);
    return waits;
}

} // namespace

Beam::Beam(const Search& search, const Position& position)
    : search_(&search), position_(&position),
      lines_{{position.board, QueueCursor(position), position.clearStreak, position.lastClearDifficult}} {}

std::vector<Move> Beam::firstMoves() {
    listMoves(lines_.front());
    // Of two moves that are worth the same, the first is played. This order prefers the lower one.
    std::ranges::sort(moves_, {}, [](const Move& move) {
        return std::tuple(move.hold, move.placement.state, move.placement.corner.y, move.placement.corner.x);
    });
    return moves_;
}

std::vector<RatedMove> Beam::rate(const std::vector<Move>& moves, Effort effort) {
    std::ranges::transform(moves, std::back_inserter(rated_), [](const Move& move) { return RatedMove{move}; });
    branchFromLast(moves);
    deepenTo(std::min(effort.depth, static_cast<int>(position_->queue.size())), effort.nodes);
    return rated_;
}

Beam Beam::narrowedTo(const Move& first) const {
    constexpr std::size_t mostLines = 200;
    const auto root = std::ranges::find(rated_, first, &RatedMove::move) - rated_.begin();
    Beam narrow(*search_, *position_);
    narrow.depth_ = depth_;
    narrow.rated_ = {rated_[root]};
    std::ranges::copy_if(steps_, std::back_inserter(narrow.steps_),
                         [root](const Step& step) { return step.root == root; });
    const auto end = narrow.steps_.begin() + static_cast<int>(std::min(mostLines, narrow.steps_.size()));
    std::ranges::partial_sort(narrow.steps_, end,
                              [](const Step& earlier, const Step& later) { return worse(later, earlier); });
    narrow.steps_.erase(end, narrow.steps_.end());
    for (Step& step : narrow.steps_) {
        narrow.lines_.push_back(lines_[step.parent]);
        step = {step.worth, static_cast<int>(narrow.lines_.size()) - 1, 0, step.move};
    }
    return narrow;
}

std::optional<int> Beam::worthAfter(const Position& longer, int pieces, int nodes) const {
    Beam further = *this;
    further.position_ = &longer;
    further.deepenTo(depth_ + pieces, nodes);
    const RatedMove& best = further.rated_.front();
    return best.depth == further.depth_ ? std::optional(best.worth) : std::nullopt;
}

/// Ties are broken by the moves, since a heap's own order differs between standard libraries.
bool Beam::worse(const Step& one, const Step& other) {
    return one.worth != other.worth ? one.worth < other.worth
                                    : std::tie(other.parent, other.move) < std::tie(one.parent, one.move);
}

void Beam::deepenTo(int depth, int nodeLimit) {
    while (depth_ < depth) {
        const int share = (nodeLimit - nodes_) / (depth - depth_);
        ++depth_;
        deepen(nodes_ + share);
    }
}

/// Follows the best steps until that many nodes have been seen in all, and one step at least.
void Beam::deepen(int nodeLimit) {
    std::vector<Step> heap = std::exchange(steps_, {});
    const std::vector<Line> parents = std::exchange(lines_, {});
    steps_.reserve(std::max(0, nodeLimit - nodes_) + 128);
    // Several orders of the same moves lead to one position, which is only worth following once.
    std::unordered_set<std::uint64_t> seen;
    const auto order = [](const Step& one, const Step& other) { return worse(one, other); };
    for (std::ranges::make_heap(heap, order); !heap.empty() && (nodes_ < nodeLimit || steps_.empty());
         heap.pop_back()) {
        std::ranges::pop_heap(heap, order);
        Line line = parents[heap.back().parent];
        play(heap.back().move, line);
        line.root = heap.back().root;
        const std::uint64_t state =
            (line.clearStreak * 64U + line.cursor.held.value_or(-1) + 1) * 2 + (line.lastClearDifficult ? 1 : 0);
        if (seen.insert(line.board.hash(state)).second) {
            lines_.push_back(line);
            listMoves(line);
            branchFromLast(moves_);
        }
    }
}

void Beam::listMoves(const Line& line) {
    moves_.clear();
    for (const bool hold : {false, true}) {
        if (const std::optional<Piece> piece = line.cursor.next(search_->rules(), *position_, hold)) {
            search_->generator().generate(line.board, *piece, position_->grounded, placements_);
            // A piece that has no room to enter ends the game before it can be held.
            if (placements_.empty() && !hold) {
                return;
            }
            for (const Placement& placement : placements_) {
                moves_.push_back({placement, hold});
            }
        }
    }
}

void Beam::branchFromLast(const std::vector<Move>& moves) {
    nodes_ += static_cast<int>(moves.size());
    const Line& parent = lines_.back();
    std::array<std::optional<Outlook>, 2> outlooks;
    for (int index = 0; index < std::ssize(moves); ++index) {
        Line line = parent;
        if (!play(moves[index], line)) {
            continue;
        }
        std::optional<Outlook>& outlook = outlooks[moves[index].hold ? 1 : 0];
        if (!outlook) {
            outlook = outlookAt(line.cursor);
        }
        outlook->backToBack = line.lastClearDifficult;
        outlook->clearStreak = line.clearStreak;
        const int ofStack = std::visit([&](const auto& weights) { return worthOfStack(weights, line.board, *outlook); },
                                       search_->evaluation());
        const Step step{line.earned + ofStack, static_cast<int>(lines_.size()) - 1, depth_ == 1 ? index : line.root,
                        moves[index]};
        steps_.push_back(step);
        if (RatedMove& root = rated_[step.root]; root.depth < depth_ || root.worth < step.worth) {
            root.depth = depth_;
            root.worth = step.worth;
        }
    }
}

bool Beam::play(const Move& move, Line& line) const {
    const Rules& rules = search_->rules();
    const Placement& placement = move.placement;
    const Shape& shape = rules.pieces[placement.kind].states[placement.state];
    line.cursor.advance(*position_, move.hold);
    LockFacts lock{.landingHeight = 2 * placement.corner.y + shape.height() - 1,
                   .cleared = line.board.place(shape, placement.corner),
                   .isT = placement.kind == search_->spinningKind()};
    if (lock.cleared.rows == 0) {
        line.clearStreak = 0;
    } else {
        const bool hadChain = line.lastClearDifficult;
        lock.clear = withStreaks({lock.cleared.rows, placement.spin, line.board.height() == 0}, line.clearStreak,
                                 line.lastClearDifficult);
        lock.attack = attackOf(rules, lock.clear);
        lock.breaksChain = hadChain && !line.lastClearDifficult;
    }
    line.earned +=
        std::visit([&lock](const auto& weights) { return worthOfLock(weights, lock); }, search_->evaluation());
    return !(needsToFall(rules) && mayTopOutUnfallen(rules, placement)) &&
           !topsOutAfterLock(rules, placement.corner.y, lock.cleared.rows, line.board.height());
}

Outlook Beam::outlookAt(const QueueCursor& cursor) const {
    const Rules& rules = search_->rules();
    const std::optional<int> spinning = search_->spinningKind();
    return {.wellHeight = wellHeightUnderAttack(rules, position_->incoming),
            .spinsCount = spinning.has_value(),
            .longKicks = rules.hasSrsKicks(),
            .waitsForT = spinning ? waitsFor(*spinning, rules, *position_, cursor) : std::array<int, 2>(),
            .holdsT = spinning && cursor.held == spinning,
            .holdsI = cursor.held && rules.pieces[*cursor.held].isStraight()};
}

} // namespace deepwell::inline bot
