#pragma once

#include "core/scoring.h"

namespace deepwell {

/// The value is the number of quarter turns clockwise.
enum class Turn : std::uint8_t { Clockwise = 1, Half = 2, CounterClockwise = 3 };

struct Turned {
    Piece piece;
    /// Which of the rules' shifts made it fit, from 0.
    int kick = 0;
    /// What the piece scores as if it locks without moving again.
    Spin spin = Spin::None;
};

std::optional<Turned> turned(const Rules& rules, const Well& well, const Piece& piece, Turn turn);

} // namespace deepwell
