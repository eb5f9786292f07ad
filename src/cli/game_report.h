#pragma once

#include "cli/json.h"
#include "core/game.h"

namespace deepwell {

Json gameToJson(const Game& game);
Json pieceToJson(char letter, const std::vector<Point>& cells);

/// The well with the falling piece in lower case, and the figures beneath.
std::string gameToText(const Game& game);

} // namespace deepwell
