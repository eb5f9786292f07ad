#pragma once

#include "app/play/animations.h"

namespace deepwell {

void drawWell(Canvas& canvas, const Game& game, const WellLayout& layout, const Animations& animations);

/// A piece outside the well, such as the next one, in the middle of `box`.
void drawLoosePiece(Canvas& canvas, const Rules& rules, const Piece& piece, Rect box);

} // namespace deepwell
