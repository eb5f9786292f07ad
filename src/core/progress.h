#pragma once

// How a game scores and speeds up.

#include "core/rules.h"

namespace deepwell {

struct Tally {
    std::int64_t score = 0;
    int lines = 0;
    /// Pieces that have locked.
    int pieces = 0;
    int level = 1;

    bool operator==(const Tally&) const = default;
};

void countLock(const Rules& rules, Tally& tally, int rowsCleared);

/// The figure that the panel shows as "speed".
std::int64_t speedOf(const Tally& tally);
/// How long a piece takes to fall one row.
Micros rowTime(const Tally& tally);

} // namespace deepwell
