#include "bot/search.h"

#include "bot/beam.h"
#include "bot/perfect_clear.h"
#include "core/rotation.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline bot {

namespace {

/// Returns the position with `count` more pieces in its queue, as the randomizer might deal them.
Position withGuessedPieces(const Rules& rules, Position position, int count, Random& random) {
    const int kinds = static_cast<int>(rules.pieces.size());
    for (; count > 0; --count) {
        position.queue.push_back(
            {rules.randomizer == Randomizer::Bag ? drawFromBag(position.bag, kinds, random) : random.below(kinds)});
    }
    return position;
}

/// Decides between the best few moves by following each of them through the same guesses at the unseen pieces.
void lookPastPreviews(const Rules& rules, const Position& position, const Beam& beam, Effort effort,
                      std::vector<RatedMove>& ranked) {
    constexpr int mostContenders = 3;
    constexpr int widestLead = 2000;
    constexpr int piecesGuessed = 3;
    const int guessCount = std::clamp(effort.guessedNodes / 8000, 4, 32);
    const auto contends = [&](const RatedMove& each) {
        return each.depth == beam.depth() && each.worth >= ranked.front().worth - widestLead;
    };
    const auto count = std::min(mostContenders, static_cast<int>(std::ranges::count_if(ranked, contends)));
    if (count < 2) {
        return;
    }
    const std::span contenders = std::span(ranked).first(count);
    std::vector<Position> guesses;
    Random random(position.board.hash(position.bag), Stream::Guesses);
    while (std::ssize(guesses) < guessCount) {
        guesses.push_back(withGuessedPieces(rules, position, piecesGuessed, random));
    }
    for (RatedMove& contender : contenders) {
        constexpr int costOfToppingOut = 30'000;
        const Beam own = beam.narrowedTo(contender.move);
        int sum = 0;
        for (const Position& guess : guesses) {
            sum += own.worthAfter(guess, piecesGuessed, effort.guessedNodes / count / guessCount)
                       .value_or(contender.worth - costOfToppingOut);
        }
        contender.worth = sum / guessCount;
    }
    std::ranges::stable_sort(contenders, std::greater(), &RatedMove::worth);
}

} // namespace

void sortBestFirst(std::vector<RatedMove>& moves) {
    std::ranges::stable_sort(moves, std::greater(),
                             [](const RatedMove& each) { return std::pair(each.depth, each.worth); });
}

void preferPerfectClear(const MoveGenerator& generator, const Position& position, int mostPositions,
                        std::vector<RatedMove>& ranked) {
    const std::vector<Move> moves = findPerfectClear(generator, position, mostPositions).moves;
    const auto first = moves.empty() ? ranked.end() : std::ranges::find(ranked, moves.front(), &RatedMove::move);
    if (first != ranked.end()) {
        std::rotate(ranked.begin(), first, first + 1);
    }
}

Effort Effort::of(int nodes) {
    // A wider beam gains little beyond this, so most of the rest goes into guesses.
    constexpr int wideEnough = 8000;
    const int known = nodes < 2 * wideEnough ? nodes : std::max(wideEnough, nodes / 4);
    return {known, maxPreviews + 1, nodes - known};
}

Search::Search(std::shared_ptr<const Rules> rules, const Evaluation& evaluation, MoveOptions options)
    : generator_(std::move(rules), options), evaluation_(evaluation) {
    for (int kind = 0; kind < std::ssize(this->rules().pieces); ++kind) {
        if (options.spins && canSpin(this->rules(), {kind})) {
            spinningKind_ = kind;
        }
    }
}

std::vector<RatedMove> Search::rank(const Position& position, Effort effort,
                                    const std::function<bool(const Move&)>& allowed) const {
    Beam beam(*this, position);
    std::vector<Move> moves = beam.firstMoves();
    if (allowed) {
        std::erase_if(moves, std::not_fn(allowed));
    }
    std::vector<RatedMove> ranked = beam.rate(moves, effort);
    sortBestFirst(ranked);
    if (effort.guessedNodes > 0) {
        lookPastPreviews(rules(), position, beam, effort, ranked);
    }
    if (std::holds_alternative<AttackWeights>(evaluation_) && rules().scoring == Scoring::Modern) {
        preferPerfectClear(generator_, position, (effort.nodes + effort.guessedNodes) / 2, ranked);
    }
    return ranked;
}

RatedMove Search::rate(const Position& position, const Move& move, Effort effort) const {
    return Beam(*this, position).rate({move}, effort).front();
}

} // namespace deepwell::inline bot
