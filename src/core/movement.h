#pragma once

// Where a piece can go. These functions know nothing of time or keys.

#include "core/rules.h"
#include "core/well.h"

namespace deepwell {

/// The value is the number of quarter turns clockwise.
enum class Turn : std::uint8_t { Clockwise = 1, CounterClockwise = 3 };

inline bool fits(const Rules& rules, const Well& well, const Piece& piece) {
    return well.fits(rules.shapeOf(piece), piece.box);
}

/// The piece moved to where it enters the well, whether or not there is room.
Piece atSpawn(const Rules& rules, Piece piece);

std::optional<Piece> shifted(const Rules& rules, const Well& well, Piece piece, Point step);
std::optional<Piece> turned(const Rules& rules, const Well& well, Piece piece, Turn turn);
/// Where the piece comes to rest if it falls straight down.
Piece landed(const Rules& rules, const Well& well, Piece piece);

} // namespace deepwell
