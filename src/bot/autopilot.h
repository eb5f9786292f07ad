#pragma once

#include "bot/bot.h"
#include "replay/recording.h"
#include <cstdint>
#include <deque>
#include <future>
#include <memory>
#include <optional>
#include <utility>

namespace deepwell {

/// A bot at the keys of a game that is running.
class Autopilot {
public:
    enum class Thinking : std::uint8_t {
        /// The game waits for it, so a seed always gives the same game.
        InStep,
        /// On another thread. The game runs on, and a plan that comes too late is made again.
        Aside
    };

    Autopilot(std::shared_ptr<const Rules> rules, const BotStyle& style, Thinking thinking)
        : bot_(std::make_shared<const Bot>(std::move(rules), style)), thinking_(thinking) {}

    /// Call whenever the game may have changed, and at `due()`. Returns the key to tap now, if any.
    std::optional<Action> act(const Game& game);

    /// In game time.
    [[nodiscard]] Millis due() const { return plan_.valid() ? planDue_ : keys_.empty() ? never : keys_.front().time; }

private:
    void think(const Game& game, Millis lead);
    void collect(const Game& game);

    std::shared_ptr<const Bot> bot_;
    Thinking thinking_;
    /// The number of the piece that it is busy with.
    int piece_ = -1;
    std::future<std::optional<Plan>> plan_;
    Millis planDue_{};
    bool late_ = false;
    std::deque<Keystroke> keys_;
};

/// Runs a game up to `time`, or until that many `pieces` have locked, with the autopilot at its keys.
void fly(Autopilot& pilot, Recording& recording, Millis time, int pieces = mostPieces, EventLog* log = nullptr);

} // namespace deepwell
