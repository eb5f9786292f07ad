#pragma once

#include "bot/stack_features.h"

#include <cstdint>

namespace deepwell {

/// The bot's taste: what one of each thing is worth, in hundredths.
struct Weights {
    // Of a move.
    /// For each half row.
    int landingHeight = 0;
    int erodedCells = 0;
    int attack = 0;
    /// For each row of a clear that is neither of four rows nor a spin.
    int burn = 0;
    /// For a T that clears nothing with a spin.
    int wastedT = 0;

    // Of the stack that is left.
    int rowTransitions = 0;
    int columnTransitions = 0;
    int holes = 0;
    int wells = 0;
    int holeDepth = 0;
    int rowsWithHoles = 0;
    int diversity = 0;
    int bumpiness = 0;
    /// For the square of the rows that it reaches above the middle of the well.
    int danger = 0;

    // Of its set-ups. Where `readyRows` is 0 they are not looked for, and count as the faults that they look like.
    int readyRows = 0;
    int tSlot = 0;
    int tSlotRows = 0;
    int backToBack = 0;
};

/// DT-10, of Gabillon, Ghavamzadeh and Scherrer (2013).
constexpr Weights dt10Weights{.landingHeight = -109,
                              .erodedCells = 242,
                              .rowTransitions = -217,
                              .columnTransitions = -331,
                              .holes = 95,
                              .wells = -222,
                              .holeDepth = -81,
                              .rowsWithHoles = -965,
                              .diversity = 127};

enum class Aim : std::uint8_t { Survive, Score };

Weights weightsFor(Aim aim);

/// The part of a move's worth that the research counts.
constexpr int worthOfDrop(const Weights& weights, int lowestRow, int pieceHeight, Board::Cleared cleared) {
    return weights.landingHeight * (2 * lowestRow + pieceHeight - 1) +
           weights.erodedCells * cleared.rows * cleared.ownCells;
}

/// `wellHeight` is that of the visible rows.
int worthOfStack(const Weights& weights, const Board& board, int wellHeight, bool spinsCount);

} // namespace deepwell
