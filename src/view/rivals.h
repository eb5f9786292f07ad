#pragma once

// The computer's five levels are characters, with a face and a few lines each.

#include "core/match.h"
#include "text/strings.h"
#include "view/journey_art.h"

namespace deepwell::inline view {

/// Returns the name or a line of the rival at that level. `what` is "name", "hello", "won" or "lost".
std::string rivalWords(const Strings& strings, int level, std::string_view what);

/// How the player of a seat in Versus feels about the match as it stands.
Mood moodOf(const Match& match, int seat);

/// Draws what a rival says in its own well: a greeting as the match begins, and a word after each round.
void drawRivalSpeech(Canvas& canvas, const Strings& strings, const Match& match, int seat, int level, Rect well);

/// Draws a rival's face and last word on either side of the picture on the results, if the match had a rival.
void drawRivalOnResults(Canvas& canvas, const Strings& strings, const MatchSetup& setup, const Match& match);

} // namespace deepwell::inline view
