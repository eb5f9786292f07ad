#pragma once

#include "app/context.h"
#include "app/ui/panels.h"
#include "replay/playback.h"
#include <cstdint>
#include <memory>
#include <utility>

namespace deepwell {

/// The record game, played in step with the present one in a small well.
class Race {
public:
    /// The replay has been verified.
    explicit Race(std::shared_ptr<const Replay> replay) : replay_(std::move(replay)), playback_(*replay_) {}

    void follow(Millis time) { playback_.advanceTo({time}); }

    /// In lines, rows dug or points; below 0 for a lag.
    [[nodiscard]] std::int64_t leadOf(const Game& game) const;

    [[nodiscard]] Panel panel(const Context& context, const Game& game) const;

private:
    std::shared_ptr<const Replay> replay_;
    Playback playback_;
};

} // namespace deepwell
