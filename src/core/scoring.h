#pragma once

#include "core/rules.h"

#include <cstdint>

namespace deepwell::inline core {

enum class Spin : std::uint8_t { None, Mini, Full };

struct Tally {
    std::int64_t score = 0;
    int lines = 0;
    /// Pieces that have locked. Under the top-outs `Overlap` and `TwoStrikes`, the piece that ends the game counts too.
    int pieces = 0;
    int level = 1;
    int keyPresses = 0;
    /// The rows of garbage that all clears so far are worth, before any cancelling.
    int attack = 0;
    /// How many pieces in a row have cleared something, which gives the combo.
    int clearStreak = 0;
    /// Whether the last clear was of four rows or a spin, so that another such clear is back-to-back.
    bool lastClearDifficult = false;
    /// The multiplier of the scoring policy `Combo`.
    int comboFactor = 1;
    /// The lines that were cleared four or more at a time.
    int linesInFours = 0;
    /// The lines that have been cleared since the last clear of four or more.
    int burn = 0;

    bool operator==(const Tally&) const = default;
};

/// What a lock achieved.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    bool perfect = false;
    bool backToBack = false;
    int combo = 0;
};

/// Scores a lock and moves the level on. Returns `clear` with its back-to-back and combo filled in. `pushes` is what
/// the soft drop of a frame clock has counted for this piece.
Clear countLock(const Rules& rules, Tally& tally, Clear clear, int pushes = 0);
/// The rows of garbage that a lock sends.
int attackOf(const Rules& rules, const Clear& clear);

/// Returns `clear` with its back-to-back and combo filled in, and updates the two values that track them.
Clear withStreaks(Clear clear, int& clearStreak, bool& lastClearDifficult);

void countSoftDrop(const Rules& rules, Tally& tally, int rows);
void countHardDrop(const Rules& rules, Tally& tally, int rows);

} // namespace deepwell::inline core
