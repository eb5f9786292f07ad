#pragma once

#include "app/play/animations.h"

namespace deepwell {

Rgba colourOf(Tint tint, Rgba otherwise);

/// The well with nothing in it.
void drawShaft(Canvas& canvas, const Look& look, const WellLayout& layout);
/// The stack and the falling piece.
void drawContents(Canvas& canvas, const Game& game, const Look& look, const WellLayout& layout,
                  const Animations& animations);

/// A piece outside the well, such as the next one, in the middle of `box`. All of a ruleset's get the same scale.
void drawLoosePiece(Canvas& canvas, const Ruleset& ruleset, const Piece& piece, Rect box, bool greyed = false);

} // namespace deepwell
