#pragma once

#include "bot/move_generator.h"
#include "bot/position.h"
#include "core/mode.h"

namespace deepwell::inline bot {

/// Finds placements that reach a mode's goal from its start, with only the pieces of its queue and hold. It tries every
/// move, so it suits goals that one wrong piece loses, such as a pattern or a combo. Returns none if there is no way.
std::vector<Placement> solveGoal(const MoveGenerator& generator, const Mode& mode);

} // namespace deepwell::inline bot
