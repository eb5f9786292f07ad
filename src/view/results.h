#pragma once

#include "ports/canvas.h"
#include "replay/recording.h"
#include "text/strings.h"

namespace deepwell::inline view {

/// How a match ended for the people at this computer. The values are the rows of results.png.
enum class MatchEnd : std::uint8_t { Won, Lost, Record };

// A screen puts its buttons in these places on the results.
constexpr Rect againButton{190, 444, 420, 36};
constexpr Rect resultsButtons{190, 486, 420, 30};
constexpr Rect leaveButton{190, 522, 420, 30};

/// Draws the plate of the results, with its picture, and returns the room under that.
/// The picture shows its next frame as `beat` goes up.
Rect drawResultsPlate(Canvas& canvas, int width, MatchEnd end, std::int64_t beat);

/// Draws the result of a game in one well into that `room`. `record` is the one that stood before the game.
void drawResults(Canvas& canvas, const Strings& strings, Rect room, const Recording& recording,
                 std::optional<std::int64_t> record, bool beaten);

/// Draws the game's name and the date in place of the buttons, for a picture that is to be shared.
void drawSignature(Canvas& canvas, std::string_view date);

/// Draws who has won a match of Versus, above a table with a column for each player.
void drawVersusResults(Canvas& canvas, const Strings& strings, Rect room, const Recording& recording);

/// Returns the player who has won the most rounds, or nothing if several share the lead. The leader is the winner even
/// of a match that ended after too many draws.
std::optional<int> leaderOf(const Match& match);

/// Says who has won a match of Versus that is over.
std::string victoryOf(const Strings& strings, const MatchSetup& setup, const Match& match);

/// How wide the plate must be for this match.
int resultsWidth(const Match& match);

} // namespace deepwell::inline view
