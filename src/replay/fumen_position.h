#pragma once

// These functions convert between a page of fumen and the position of a game. They throw InputError.

#include "core/game.h"
#include "replay/fumen.h"

#include <string>

namespace deepwell::inline replay {

/// Turns a page into a sandbox edit. In a wider well the page stands in the middle, between grey cells, so that its
/// rows still clear. A quiz in its comment sets the queue and the hold.
Edit positionFrom(const FumenPage& page, const Rules& rules);

/// Encodes the game's position as fumen. In a wider well it takes the middle ten columns, and throws if a piece has
/// settled outside them. The queue and the hold go into a quiz.
std::string fumenOf(const Game& game);

/// The edit that brings back the board, the queue and the hold as they are now.
SetPosition positionEditOf(const Game& game);

} // namespace deepwell::inline replay
