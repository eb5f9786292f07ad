#pragma once

#include "bot/judge.h"

namespace deepwell::inline bot {

/// A mistake that was found from the positions alone. The player may have had no time to make its better move.
struct Finding {
    /// The piece's place among those that were given.
    std::size_t index = 0;
    Verdict verdict;
};

/// Finds the costliest fault of each piece, by what the mode asks of a player. `lost` says whether the last piece ended
/// the game. `progress` is told the share that is done, and returns whether to go on.
std::vector<Finding> findMistakes(const Judge& judge, const Mode& mode, std::span<const PlayedPiece> pieces, bool lost,
                                  const std::function<bool(double)>& progress);

/// Scales the cost of a fault in the stack. A slip in a game that is as good as lost costs little, or the last three
/// pieces would always be the worst.
int costInContext(const Judge& judge, int cost, const Board& board);

} // namespace deepwell::inline bot
