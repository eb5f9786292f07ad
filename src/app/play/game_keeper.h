#pragma once

#include "app/context.h"

#include <memory>
#include <utility>

namespace deepwell {

/// Sees to it that a game in play is in the database, at most a second behind.
class GameKeeper {
public:
    GameKeeper(Context& context, const Recording& recording, std::shared_ptr<const Claim> claim)
        : context_(context), recording_(recording), claim_(std::move(claim)), due_(context.now + interval),
          first_(recording.game().tally()), firstTime_(recording.match().now()) {}

    /// When the game should next be saved, if it is running.
    [[nodiscard]] Millis due() const { return closed_ ? never : due_; }

    void onResume() { due_ = context_.now + interval; }

    /// As it stands: paused, or over.
    void save();

    /// It won't be continued. One with no piece played is not worth keeping.
    void giveUp();

private:
    static constexpr Millis interval{1000};

    void store(bool givenUp);

    Context& context_;
    const Recording& recording_;
    std::shared_ptr<const Claim> claim_;
    Millis due_;
    Tally first_;
    Millis firstTime_;
    bool stored_ = false;
    bool closed_ = false;
};

} // namespace deepwell
