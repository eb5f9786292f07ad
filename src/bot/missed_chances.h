#pragma once

#include "bot/mistake.h"
#include "bot/move_generator.h"

namespace deepwell::inline bot {

/// Finds a clear that the first piece of the continuation passed up for good: a perfect clear, a T-spin or four rows.
std::optional<Verdict> missedClear(const MoveGenerator& generator, Continuation continuation);

/// Finds an attack in Versus that the first piece of the continuation passed up just when it was needed: to cancel
/// garbage, or to finish the opponent.
std::optional<Verdict> missedTiming(const MoveGenerator& generator, Continuation continuation);

/// Whether the pieces in sight can still empty the well.
bool leadsToPerfectClear(const MoveGenerator& generator, const Position& position);

} // namespace deepwell::inline bot
