#pragma once

// What a player can do to a position in a sandbox.

#include "core/rules.h"

#include <optional>
#include <variant>
#include <vector>

namespace deepwell {

struct PaintCell {
    Point cell;
    Colour colour = emptyCell;
    /// Joins the cell painted before, so that one undo takes back the whole stroke.
    bool continuesStroke = false;
};

/// The first kind replaces the piece in play.
struct SetQueue {
    std::vector<int> kinds;
};

struct SetBoard {
    Well board;
    /// With none, the piece in play stays.
    std::optional<Piece> piece;
};

struct Undo {};
struct Redo {};

/// Replays store the index of each, so a new one goes at the end.
using Edit = std::variant<PaintCell, SetQueue, SetBoard, Undo, Redo>;

} // namespace deepwell
