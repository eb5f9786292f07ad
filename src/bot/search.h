#pragma once

#include "bot/evaluation.h"
#include "bot/move_generator.h"
#include "bot/position.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace deepwell::inline bot {

struct RatedMove {
    Move move;
    /// For how many pieces ahead the move's lines stayed in the beam. It is 0 if the move ends the game.
    int depth = 0;
    /// The worth of the move's best line at that depth.
    int worth = 0;
};

void sortBestFirst(std::vector<RatedMove>& moves);

/// Looks for a perfect clear among `mostPositions`, and if there is one, puts its first move at the front of `ranked`.
/// The way to a perfect clear leads through stacks that look bad, so a beam search tends to drop it.
void preferPerfectClear(const MoveGenerator& generator, const Position& position, int mostPositions,
                        std::vector<RatedMove>& ranked);

struct Effort {
    /// How many placements the search may look at. Limiting these instead of time gives the same move on every machine.
    int nodes = 0;
    /// How many pieces it looks ahead, as far as they are known.
    int depth = 0;
    /// How many more placements it may look at beyond the previews, with pieces that it guesses from the bag.
    int guessedNodes = 0;

    /// The best use of that many placements.
    static Effort of(int nodes);
};

/// Chooses among the moves of a position by a beam search over the previews and the hold.
class Search {
public:
    Search(std::shared_ptr<const Rules> rules, const Evaluation& evaluation, MoveOptions options = {});

    /// Every move, or those that `allowed` lets through, the best first.
    [[nodiscard]] std::vector<RatedMove> rank(const Position& position, Effort effort,
                                              const std::function<bool(const Move&)>& allowed = {}) const;

    /// Follows one move alone, which need not be one that `rank` would find.
    [[nodiscard]] RatedMove rate(const Position& position, const Move& move, Effort effort) const;

    [[nodiscard]] const Rules& rules() const { return generator_.rules(); }
    [[nodiscard]] const MoveGenerator& generator() const { return generator_; }
    [[nodiscard]] const Evaluation& evaluation() const { return evaluation_; }
    /// The kind of piece whose spins count, if there is one.
    [[nodiscard]] std::optional<int> spinningKind() const { return spinningKind_; }

private:
    MoveGenerator generator_;
    Evaluation evaluation_;
    std::optional<int> spinningKind_;
};

} // namespace deepwell::inline bot
