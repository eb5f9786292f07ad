#pragma once

#include "core/types.h"

namespace deepwell {

/// A game's time, which follows the app's at some speed and can be stopped.
class GameClock {
public:
    /// `speed` is in per cent.
    GameClock(Millis now, Millis time, int speed) : started_(now), timeAtStart_(time), time_(time), speed_(speed) {}

    void update(Millis now) { time_ = stopped() ? time_ : timeAtStart_ + (now - started_) * speed_ / 100; }
    void stop() { speed_ = 0; }
    void start(Millis now, int speed) { *this = {now, time_, speed}; }

    [[nodiscard]] Millis time() const { return time_; }
    [[nodiscard]] bool stopped() const { return speed_ == 0; }

    /// What the app's clock will show at this time of the game's.
    [[nodiscard]] Millis when(Millis time) const {
        return stopped() || time == never ? never
                                          : started_ + ((time - timeAtStart_) * 100 + Millis(speed_ - 1)) / speed_;
    }

private:
    Millis started_;
    Millis timeAtStart_;
    Millis time_;
    int speed_;
};

} // namespace deepwell
