#pragma once

#include "bot/position.h"
#include "bot/statistics.h"
#include "cli/json.h"
#include "core/game.h"
#include "core/match.h"
#include "replay/replay.h"

#include <string>
#include <vector>

namespace deepwell::inline cli {

/// Describes the game in the first well, the other wells or the other seats' pieces if there are any, and the figures.
Json matchToJson(const Match& match, const Statistics& figures);

/// Describes the `match` that a replay ends in. It plays the replay to work out the figures of the first seat.
inline Json replayToJson(const Replay& replay, const Match& match) {
    return matchToJson(match, statisticsOf(replay));
}

/// Describes the `match` that a replay ends in, in one line of text.
std::string summaryOf(const Replay& replay, const Match& match);
Json pieceToJson(char letter, const std::vector<Point>& cells);

/// Returns a flat object, so that its members can be the columns of a CSV too. Only `splits_ms` is a list.
Json statisticsToJson(const Statistics& figures);

Json moveToJson(const Rules& rules, const Move& move);

/// One row of a board, between walls, with the letter of the move's piece in its cells.
std::string rowWithMove(const Rules& rules, const Board& board, const Move& move, int y);

/// The well with the falling piece in lower case, and the figures beneath.
std::string gameToText(const Game& game);

/// Returns the notes that qualify a result: its marks, and the game speed if that was lowered.
std::vector<std::string> notesOf(const ReplayMetadata& metadata);

} // namespace deepwell::inline cli
