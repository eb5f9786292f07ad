#include "core/progress.h"

#include <algorithm>

namespace deepwell {

void countLock(const Rules& rules, Tally& tally, int rowsCleared) {
    ++tally.pieces;
    tally.lines += rowsCleared;
    if (rowsCleared > 0) {
        // A clear longer than the list earns as much a row as the list's last entry.
        const int listed = std::min(rowsCleared, static_cast<int>(rules.linePoints.size()));
        tally.score += rules.linePoints[listed - 1] * rowsCleared / listed;
    }
}

std::int64_t speedOf(const Tally& tally) {
    return 100 + tally.score / 10;
}

Micros rowTime(const Tally& tally) {
    return Millis(std::max<std::int64_t>(1, 50000 / (3 * speedOf(tally) - 200)));
}

} // namespace deepwell
