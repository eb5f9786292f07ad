#pragma once

// This file describes a stage: its name, its goal, its stars and a picture of its start.

#include "config/settings.h"
#include "core/game.h"
#include "rules/stage.h"
#include "text/strings.h"
#include "ui/panels.h"
#include "view/well_layout.h"

namespace deepwell::inline view {

/// What the second or the third star asks for, such as "within 0:45". The mode must have marks for its stars.
std::string starMarkText(const Strings& strings, const StarMarks& stars, int star);

/// The figure that the game's stars depend on, such as "Time 0:52.3".
std::string starFigureText(const Strings& strings, const Game& game);

/// Draws a stage's name, goal and stars from the top of `room`, and returns the room that is left. What the `earned`
/// stars asked for is shown as done.
Rect drawStageCard(Canvas& canvas, const Strings& strings, const Stage& stage, int earned, Rect room);
int stageCardHeight(Canvas& canvas, const Strings& strings, const Stage& stage, int width);

/// Draws the well as the stage begins, or the faces of its rivals.
void drawStagePreview(Canvas& canvas, const Strings& strings, const Stage& stage, const Aids& aids, Rect space);

/// Draws the stage's find on its marked cell, if it has just one.
void drawBuriedFind(Canvas& canvas, const Stage& stage, const Game& game, const WellLayout& layout);

/// Makes the panel that is shown during a stage, with its goal and the stars that the game would earn so far.
Panel stagePanel(Canvas& canvas, const Strings& strings, const Stage& stage, const Game& game, int width);

} // namespace deepwell::inline view
