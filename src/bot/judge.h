#pragma once

#include "bot/router.h"
#include "bot/search.h"

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

namespace deepwell {

/// Advice has to suit a person's fingers, which are slower than the bot's.
constexpr Millis humanKeyInterval{80};

/// Why a move is worse than another.
struct Reason {
    /// Its words are `reason.ID` in the language files.
    std::string_view id;
    /// Of holes or rows; 0 where there is nothing to count.
    int count = 0;
};

struct Verdict {
    /// About 20 for a hole.
    int cost = 0;
    Move better;
    Reason reason;
};

/// Weighs a player's moves. It knows both ways to play well, safely and for points, and accepts either.
class Judge {
public:
    explicit Judge(const std::shared_ptr<const Rules>& rules);

    /// `game` is as the piece entered. None for a sound move, or for one whose fault can't be put in words.
    [[nodiscard]] std::optional<Verdict> judge(const Game& game, const Move& played) const;

    /// How much worse `played` is than `other`; below 0 if it is better.
    [[nodiscard]] int costOf(const Position& position, const Move& played, const Move& other) const;

    /// From 0 for a stack at the top to 100 for an empty well.
    [[nodiscard]] int healthOf(Board board) const;

private:
    [[nodiscard]] std::optional<Verdict> judgeAmong(const Position& position, const Move& played,
                                                    const std::function<bool(const Move&)>& allowed) const;
    [[nodiscard]] std::optional<Reason> reasonFor(const Position& position, const Move& played,
                                                  const Move& better) const;

    Search safe_;
    Search bold_;
};

} // namespace deepwell
