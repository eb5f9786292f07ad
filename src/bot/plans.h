#pragma once

#include "bot/mistake.h"
#include "bot/move_generator.h"

namespace deepwell::inline bot {

/// The empty cells that a move covers. They are given as they lie before any rows are cleared.
std::vector<Point> holesMadeBy(const Rules& rules, const Board& board, const Move& move);

/// Whether the first move of the continuation was part of a plan: a perfect clear, a combo or four rows that came off,
/// or a T-spin that came to be on offer. A continuation that is `cutOff` ends because its recording does, and not
/// because the game was lost.
bool wasPlanned(const MoveGenerator& generator, Continuation continuation, bool cutOff);

} // namespace deepwell::inline bot
