#pragma once

#include "bot/board.h"

namespace deepwell {

/// What a stack looks like, in the measures of the research on this game.
struct StackFeatures {
    /// Beyond the two that every row has.
    int rowTransitions = 0;
    int columnTransitions = 0;
    /// Empty cells with a filled one anywhere above.
    int holes = 0;
    /// For each empty cell between two filled ones, 1 and the run of empty cells under it.
    int wells = 0;
    /// Filled cells with an empty one anywhere below.
    int holeDepth = 0;
    int rowsWithHoles = 0;
    /// How many of the steps -2 to 2 occur from one column to the next.
    int diversity = 0;
    /// The sum of all those steps, up or down.
    int bumpiness = 0;
};

StackFeatures featuresOf(const Board& board);

/// What a player has built on purpose, and a plain evaluation would take for faults.
struct Setups {
    /// A slot that a T can be spun into, and the rows that it would clear.
    bool tSlot = false;
    int tSlotRows = 0;
    /// Rows that are full but for the lowest column, up to four.
    int readyRows = 0;
};

/// Finds them, and changes the board to what it would be with them used: the T in its slot, the well filled.
Setups cashSetups(Board& board, bool spinsCount);

} // namespace deepwell
