#pragma once

// Between a page of fumen and the position of a game. Both ways throw InputError.

#include "core/game.h"
#include "replay/fumen.h"

#include <string>

namespace deepwell {

/// In a wider well the page stands in the middle, between grey cells, so that its rows still clear.
SetBoard positionFrom(const FumenPage& page, const Rules& rules);

/// Of a wider well it takes the middle, unless a piece has settled beside that.
std::string fumenOf(const Game& game);

} // namespace deepwell
