#pragma once

#include "core/game.h"

namespace deepwell {

/// A fingerprint of cells, pieces in play, score, lines and time. Its order is fixed for good: see docs/formats.md.
std::uint64_t stateHash(const Game& game);

} // namespace deepwell
