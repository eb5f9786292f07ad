#pragma once

#include "core/types.h"

namespace deepwell {

/// Times the repeats of a held Left or Right. It knows nothing of pieces, so its charge carries from one to the next.
class AutoShift {
public:
    /// `direction` is -1 for left and 1 for right. Of two held directions the later one wins.
    void press(int direction, Millis now, const Handling& handling);
    void release(int direction, Millis now, const Handling& handling);
    /// Call when `due()` has come.
    void repeat(Millis now, const Handling& handling);

    /// 0 when neither key is held.
    [[nodiscard]] int direction() const { return direction_; }
    [[nodiscard]] Millis due() const { return due_; }
    /// With no repeat interval, a charged key keeps the piece against whatever stops it.
    [[nodiscard]] bool sliding() const { return direction_ != 0 && due_ == never; }

    bool operator==(const AutoShift&) const = default;

private:
    int direction_ = 0;
    Millis due_ = never;
    /// When the winning key's delay ends.
    Millis charged_ = never;
    /// The same for the key that was overruled; `never` if that key is up.
    Millis overruledCharged_ = never;
};

} // namespace deepwell
