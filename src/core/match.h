#pragma once

#include "core/game.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace deepwell {

/// Whatever is played and recorded: one game, or rounds of two games with garbage going between them.
/// Like a game it is a value.
class Match {
public:
    static constexpr Millis restBetweenRounds{2500};

    /// One side's figures, over all rounds.
    struct Side {
        int wins = 0;
        int lines = 0;
        int pieces = 0;
        int sent = 0;
        std::int64_t score = 0;

        bool operator==(const Side&) const = default;
    };

    explicit Match(const GameSetup& setup);

    // As for a game. Times, those of events too, are the match's, which runs on through the rounds.
    void advanceTo(Millis time, EventLog* log = nullptr);
    bool feed(const Input& input, EventLog* log = nullptr, int seat = 0);
    [[nodiscard]] Millis nextDue() const;
    [[nodiscard]] Millis now() const { return duel() ? now_ : game().now(); }
    [[nodiscard]] bool over() const {
        return duel() ? std::max(sides_[0].wins, sides_[1].wins) >= terms_->roundsToWin || drawsInARow_ >= mostDraws
                      : game().over();
    }

    [[nodiscard]] bool duel() const { return games_.size() > 1; }
    [[nodiscard]] int seats() const { return game().mode().seats(); }

    /// The one that a seat plays in.
    [[nodiscard]] const Game& game(int seat = 0) const { return games_[duel() ? seat : 0]; }
    [[nodiscard]] const Player& player(int seat) const { return game(seat).player(duel() ? 0 : seat); }

    /// On the match's clock, the time 0 of the present games.
    [[nodiscard]] Millis roundStart() const { return roundStart_; }
    /// The present round has been decided, and the next has yet to begin.
    [[nodiscard]] bool resting() const { return nextRound_ != never; }
    /// Of a round that has been decided; none for a draw.
    [[nodiscard]] std::optional<int> roundWinner() const;
    [[nodiscard]] Side side(int seat) const;
    [[nodiscard]] int draws() const { return draws_; }
    /// The length of the rounds that have been decided.
    [[nodiscard]] Millis timePlayed() const { return timePlayed_; }

private:
    /// Two players who do nothing would draw for ever.
    static constexpr int mostDraws = 5;

    void startRound();
    void endTick();
    void inGame(int seat, EventLog* log, const std::function<void(Game&)>& change);

    std::shared_ptr<const GameSetup> terms_;
    std::vector<Game> games_;
    Millis now_;
    Millis roundStart_{};
    Millis nextRound_ = never;
    /// They hold the rounds that have been decided.
    std::array<Side, mostSeats> sides_;
    std::array<Handling, mostSeats> handling_;
    int draws_ = 0;
    int drawsInARow_ = 0;
    Millis timePlayed_{};
};

} // namespace deepwell
