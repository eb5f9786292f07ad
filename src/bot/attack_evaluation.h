#pragma once

#include "bot/evaluation_inputs.h"

namespace deepwell::inline bot {

/// The weights of the evaluation that plays for attack: what one unit of each feature is worth.
struct AttackWeights {
    /// Each row of garbage that a clear sends.
    int attack = 0;
    /// Clears that are no spin.
    int single = 0;
    int doubleClear = 0;
    int triple = 0;
    int quad = 0;
    int miniSpin = 0;
    int spinSingle = 0;
    int spinDouble = 0;
    int spinTriple = 0;
    /// A clear that ends a run of back-to-back clears.
    int brokenChain = 0;
    /// A T that is used for anything but a T-spin that clears rows.
    int wastedT = 0;
    int landingHeight = 0;
    /// The state that the move leaves.
    int backToBack = 0;
    int clearStreak = 0;
    int heldT = 0;
    int heldI = 0;
    /// A T-slot, by the rows that it clears.
    int slotOf0 = 0;
    int slotOf1 = 0;
    int slotOf2 = 0;
    int slotOf3 = 0;
    int uprightSlot = 0;
    /// Each piece that comes before the T for a slot.
    int slotWait = 0;
    /// The rows that are full but for the open column, up to four, and those beyond.
    int readyRows = 0;
    int spareRows = 0;
    /// An open column with ready rows, by its distance from the wall.
    int wellAtWall = 0;
    int wellAt1 = 0;
    int wellAt2 = 0;
    /// StackFeatures describes these.
    int rowTransitions = 0;
    int holeRuns = 0;
    int holes = 0;
    int holeDepth = 0;
    int rowsWithHoles = 0;
    /// Holes that a piece can be slid into.
    int overhangs = 0;
    /// The squared depth of each gap that is one column wide.
    int gaps = 0;
    int bumpiness = 0;
    /// The squared differences in height between neighbours.
    int steepness = 0;
    /// Each pair of neighbouring columns that have the same height.
    int flats = 0;
    /// How unevenly the tops of the columns fall on the two colours of a chessboard.
    int parity = 0;
    int height = 0;
    /// The square of the rows by which the stack rises above the middle of the well.
    int danger = 0;
    /// This works like `danger`, but looks only at the four middle columns, where pieces enter.
    int middleDanger = 0;
};

int worthOfLock(const AttackWeights& weights, const LockFacts& lock);

/// Rates the stack as it will be once the coming Ts have filled its slots.
int worthOfStack(const AttackWeights& weights, const Board& board, const Outlook& outlook);

} // namespace deepwell::inline bot
