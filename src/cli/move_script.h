#pragma once

#include "core/game.h"

#include <iosfwd>
#include <string>

namespace deepwell {

/// Plays the moves of `sim`; "-" among them stands for those on `in`. Throws InputError at the first wrong one.
void playMoves(Game& game, const std::vector<std::string>& moves, std::istream& in);

} // namespace deepwell
