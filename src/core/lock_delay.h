#pragma once

#include "core/rules.h"

namespace deepwell {

/// Times how long one piece has rested on something, and counts the moves that have bought it more.
class LockDelay {
public:
    /// The piece is now in this row, and `resting` or in the air. `steered` is for a shift or a turn.
    void onMove(const Rules& rules, Millis now, int lowestRow, bool resting, bool steered) {
        if (due_ != never) {
            rested_ = Millis(rules.lockDelayMs) - (due_ - now);
        }
        if (lowestRow < lowestRow_) {
            lowestRow_ = lowestRow;
            rested_ = {};
            resets_ = 0;
        } else if (steered && touchedDown_ && resets_ < rules.lockResets) {
            rested_ = {};
            ++resets_;
        }
        touchedDown_ = touchedDown_ || resting;
        due_ = resting ? now + Millis(rules.lockDelayMs) - rested_ : never;
    }

    /// The floor rose, so the piece's record depth did too.
    void onRise() { ++lowestRow_; }

    /// `never` while the piece is in the air.
    [[nodiscard]] Millis due() const { return due_; }

    bool operator==(const LockDelay&) const = default;

private:
    Millis due_ = never;
    Millis rested_{};
    int lowestRow_ = maxWellRows;
    int resets_ = 0;
    bool touchedDown_ = false;
};

} // namespace deepwell
