#pragma once

#include "bot/bot.h"
#include "replay/input_source.h"

#include <cstdint>
#include <deque>
#include <future>
#include <memory>
#include <optional>
#include <utility>

namespace deepwell::inline bot {

/// The bot as the player of a seat that has a well to itself.
class BotInput : public InputSource {
public:
    enum class Thinking : std::uint8_t {
        /// The game waits while the bot thinks, so a seed always gives the same game.
        Blocking,
        /// The bot thinks on another thread. The game runs on, and a plan that comes too late is made again.
        Background
    };

    BotInput(const std::shared_ptr<const Rules>& rules, const BotStyle& style, Thinking thinking, int seat = 0)
        : InputSource(seat), bot_(std::make_shared<const Bot>(rules, style)), thinking_(thinking) {}

    std::vector<Input> poll(const Match& match) override;
    [[nodiscard]] Millis due() const override {
        const Millis due = std::min(releaseDue_, plan_.valid() ? planDue_ : keys_.empty() ? never : keys_.front().time);
        return due == never ? never : roundStart_ + due;
    }

private:
    void think(const Game& game, Millis lead);
    void collect(const Game& game);

    std::shared_ptr<const Bot> bot_;
    Thinking thinking_;
    /// The start of the present round on the match's clock. The times in the members below count from it.
    Millis roundStart_{};
    /// The number of the piece that the bot is planning for or moving.
    int piece_ = -1;
    std::future<std::optional<Plan>> plan_;
    Millis keyInterval_{};
    Millis asked_{};
    Millis planDue_{};
    bool late_ = false;
    /// When the soft drop that is being held ends.
    Millis releaseDue_ = never;
    std::deque<Keystroke> keys_;
};

} // namespace deepwell::inline bot
