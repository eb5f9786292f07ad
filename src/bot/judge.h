#pragma once

#include "bot/mistake.h"
#include "bot/router.h"
#include "bot/search.h"

#include <functional>
#include <memory>
#include <optional>

namespace deepwell::inline bot {

/// Weighs a player's moves. It knows both ways to play well, safely and for points, and accepts either.
class Judge {
public:
    explicit Judge(const std::shared_ptr<const Rules>& rules);

    /// Judges the move that was played in `game`, which is the game as the piece spawned. Returns nothing for a sound
    /// move, or for one whose fault can't be put in words.
    [[nodiscard]] std::optional<Verdict> judge(const Game& game, const Move& played) const;

    /// Judges a move by the position alone, so the better move may be one that the player had no time to make.
    [[nodiscard]] std::optional<Verdict> judge(const Position& position, const Move& played) const {
        return judgeAmong(position, played, {});
    }

    /// Returns up to `count` good moves from a position, for as long as its pieces last. It plays for points while the
    /// stack is low, and safely once it is over half way up.
    [[nodiscard]] std::vector<Move> playOn(Position position, int count) const;

    [[nodiscard]] const Rules& rules() const { return bold_.rules(); }
    [[nodiscard]] const MoveGenerator& generator() const { return bold_.generator(); }

    /// How much worse `played` is than `other`; below 0 if it is better.
    [[nodiscard]] int costOf(const Position& position, const Move& played, const Move& other) const;

    /// Rates a stack from 0, when it reaches the top, to 100 for an empty well.
    [[nodiscard]] int healthOf(Board board) const;

private:
    [[nodiscard]] std::optional<Verdict> judgeAmong(const Position& position, const Move& played,
                                                    const std::function<bool(const Move&)>& allowed) const;
    [[nodiscard]] std::optional<Reason> reasonFor(const Position& position, const Move& played,
                                                  const Move& better) const;

    Search safe_;
    Search bold_;
};

} // namespace deepwell::inline bot
