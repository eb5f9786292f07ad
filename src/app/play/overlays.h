#pragma once

// What lies over the well when a game is paused or over.

#include "app/play/well_layout.h"
#include "app/services/strings.h"
#include "core/game.h"

namespace deepwell {

constexpr Rect pauseMenuArea{288, 262, 224, 168};

void drawPauseOverlay(Canvas& canvas, const Strings& strings, const WellLayout& layout);
void drawResults(Canvas& canvas, const Strings& strings, const WellLayout& layout, const Game& game, const Look& look,
                 bool newRecord);
/// `done` runs from 0 to 1 while the restart key is held.
void drawRestartBar(Canvas& canvas, const Strings& strings, double done);

} // namespace deepwell
