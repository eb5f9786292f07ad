#pragma once

#include "replay/playback.h"

#include <memory>
#include <vector>

namespace deepwell {

/// A piece's lock.
struct Landing {
    /// Just after it.
    Moment moment;
    int rowsCleared = 0;
};

/// A replay that has been played through once, so that any moment of it is quick to reach.
class Timeline {
public:
    /// Throws DesyncError.
    explicit Timeline(Replay replay);

    [[nodiscard]] Playback at(Moment moment) const;

    [[nodiscard]] const Replay& replay() const { return *replay_; }
    [[nodiscard]] const std::vector<Landing>& landings() const { return landings_; }
    [[nodiscard]] Moment start() const { return snapshots_.front().moment(); }
    [[nodiscard]] Moment end() const { return {replay_->outcome.time, replay_->inputCount}; }

    /// The landing `step` pieces on from a moment, or back from it; past the last or the first, the end or the start.
    [[nodiscard]] Moment pieceFrom(Moment moment, int step) const;

private:
    /// Shared, since the snapshots point to it and a timeline can be copied.
    std::shared_ptr<const Replay> replay_;
    std::vector<Playback> snapshots_;
    std::vector<Landing> landings_;
};

} // namespace deepwell
