#pragma once

#include "bot/router.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace deepwell {

struct BotStyle {
    Aim aim = Aim::Survive;
    Effort effort{600, 3};
    /// In game time.
    Millis keyInterval{33};
    /// From a piece's entry to its first key.
    Millis reaction{33};

    /// How often it plays one of its next few choices instead of its first.
    int slipPercent = 0;
    /// Decides when.
    std::uint64_t seed = 0;

    /// As an opponent, from 1 to 5. Each seat of a game makes its own mistakes.
    static BotStyle atLevel(int level, std::uint64_t gameSeed, int seat);

    static BotStyle aimingTo(Aim aim) { return aim == Aim::Survive ? BotStyle{} : BotStyle{aim, {12'000, 6}}; }
};

struct Plan {
    Move move;
    Route route;
};

/// Chooses a move, and the keys for it.
class Bot {
public:
    Bot(std::shared_ptr<const Rules> rules, const BotStyle& style)
        : style_(style), search_(std::move(rules), weightsFor(style.aim), {.spins = style.aim == Aim::Score}) {}

    /// For the piece in play, with the first key at once. None if there is no piece or no move.
    [[nodiscard]] std::optional<Plan> plan(const Game& game) const;

    [[nodiscard]] const BotStyle& style() const { return style_; }

private:
    [[nodiscard]] std::optional<Plan> planAmong(const Game& game,
                                                const std::function<bool(const Move&)>& allowed) const;

    BotStyle style_;
    Search search_;
};

} // namespace deepwell
