#pragma once

#include "replay/recording.h"

#include <optional>
#include <vector>

namespace deepwell {

/// The computer at the keys of one seat.
class Driver {
public:
    explicit Driver(int seat) : seat_(seat) {}
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    virtual ~Driver() = default;

    /// Call whenever the match may have changed, and at `due()`. Returns the key to tap now, if any.
    virtual std::optional<Action> act(const Match& match) = 0;

    /// On the match's clock.
    [[nodiscard]] virtual Millis due() const = 0;

    [[nodiscard]] int seat() const { return seat_; }

private:
    int seat_;
};

/// Runs a match up to `time`, or until the first seat has locked that many `pieces`, with drivers at its keys.
void drive(const std::vector<Driver*>& drivers, Recording& recording, Millis time, int pieces = mostPieces,
           EventLog* log = nullptr);

} // namespace deepwell
