#pragma once

#include "bot/router.h"
#include "bot/tactic.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace deepwell::inline bot {

/// How many placements the bot looks at for each piece when it plays its best.
constexpr int usualNodes = 36'000;

struct BotStyle {
    Aim aim = Aim::Survive;
    Effort effort{600, 3};
    /// The time from one key press to the next, in game time.
    Millis keyInterval{33};
    /// The time from a piece's spawn to the bot's first key press.
    Millis reaction{33};

    /// The chance, in per cent, that the bot makes a mistake by playing one of its next few choices
    /// instead of its best.
    int slipPercent = 0;
    Tactic tactic = Tactic::Plain;
    /// The seed that decides on which pieces the bot makes its mistakes.
    std::uint64_t seed = 0;

    /// If this is above 0, the bot waits before each piece for as long as keeps it to this average time.
    Millis pieceTime{};

    /// Returns a style with the same skill that places this many pieces a minute.
    [[nodiscard]] BotStyle atPace(int piecesPerMinute) const;

    /// Returns the style of a computer opponent of level 1 to 5. Each seat of a game makes its own mistakes.
    static BotStyle atLevel(int level, std::uint64_t gameSeed, int seat);

    static BotStyle aimingTo(Aim aim) {
        return aim == Aim::Survive ? BotStyle{} : BotStyle{aim, Effort::of(usualNodes)};
    }
};

/// Returns the place in a ranking of the move that a player with this chance of a slip takes. The best is at 0.
int placeAfterSlip(int slipPercent, std::uint64_t seed, const Game& game);

struct Plan {
    Move move;
    Route route;
};

/// Chooses a move, and the keys for it.
class Bot {
public:
    Bot(const std::shared_ptr<const Rules>& rules, const BotStyle& style);

    /// Plans a move for the piece in play, with the first key pressed at once. Returns nothing if there is no piece or
    /// no move can be reached.
    [[nodiscard]] std::optional<Plan> plan(const Game& game, Millis keyInterval) const;
    [[nodiscard]] std::optional<Plan> plan(const Game& game) const { return plan(game, style_.keyInterval); }

    [[nodiscard]] const BotStyle& style() const { return style_; }

private:
    [[nodiscard]] std::optional<Plan> planAmong(const Game& game, Millis keyInterval,
                                                const std::function<bool(const Move&)>& allowed) const;

    BotStyle style_;
    Search search_;
    /// This one is used while the bot's tactic is saving up.
    Search savingSearch_;
};

} // namespace deepwell::inline bot
