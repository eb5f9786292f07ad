#pragma once

#include "app/context.h"
#include "core/game.h"

namespace deepwell {

constexpr Rect leftColumn{36, 150, 184, 430};
constexpr Rect rightColumn{580, 150, 184, 430};

/// The figures and the music on the left; the next piece and the keys on the right.
void drawSidePanels(Canvas& canvas, const Context& context, const Game& game, std::int64_t best);

} // namespace deepwell
