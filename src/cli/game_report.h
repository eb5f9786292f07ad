#pragma once

#include "cli/json.h"
#include "core/game.h"
#include "core/match.h"
#include "replay/replay.h"

#include <string>
#include <vector>

namespace deepwell {

Json gameToJson(const Game& game);

/// The first seat's game, and with two players what there is besides.
Json matchToJson(const Match& match);
Json pieceToJson(char letter, const std::vector<Point>& cells);

/// The well with the falling piece in lower case, and the figures beneath.
std::string gameToText(const Game& game);

/// What qualifies a result: its marks, and a lowered speed.
std::vector<std::string> notesOf(const Credits& credits);

} // namespace deepwell
