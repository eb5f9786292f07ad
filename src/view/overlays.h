#pragma once

// This file draws what lies over the wells when a game is paused or over.

#include "core/game.h"
#include "rules/look.h"
#include "text/strings.h"
#include "view/well_layout.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace deepwell::inline view {

constexpr Rect pauseMenuArea{288, 262, 224, 168};

/// Darkens the area of the wells. Every overlay that takes a `wells` argument calls this first.
void dimWells(Canvas& canvas, Rect wells);

void drawPauseOverlay(Canvas& canvas, const Strings& strings, Rect wells);

/// Draws a short message over the foot of the well, where it does not hide the falling piece.
void drawBanner(Canvas& canvas, std::string_view text, Rgba colour, int bottom = shaft.bottom());
void drawCount(Canvas& canvas, int count, const Look& look, Rect well);

/// `done` runs from 0 to 1 while the restart key is held.
void drawRestartBar(Canvas& canvas, const Strings& strings, double done);

} // namespace deepwell::inline view
