#pragma once

#include "core/game.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace deepwell::inline core {

/// Everything that is played and recorded is a match: either one game, or rounds in which several games attack each
/// other with garbage. Like a game, it is a value.
class Match {
public:
    static constexpr Millis restBetweenRounds{2500};
    /// In a network match an attack arrives when its target's stream says so, but after this long at the latest.
    static constexpr Millis longestFlight{1500};

    /// One well's figures, summed over all rounds.
    struct Totals {
        int wins = 0;
        int lines = 0;
        int pieces = 0;
        int sent = 0;
        std::int64_t score = 0;
        /// How long the well was in play. That is less than the rounds lasted if it was out before their end.
        Millis time{};

        bool operator==(const Totals&) const = default;
    };

    explicit Match(const MatchSetup& setup);

    // `advanceTo`, `feed` and `nextDue` work like those of Game. All times, including those of events, are on the
    // match's clock, which runs on through the rounds.
    void advanceTo(Millis time, EventLog* log = nullptr);
    bool feed(const Input& input, EventLog* log = nullptr, int seat = 0);
    [[nodiscard]] Millis nextDue() const;
    [[nodiscard]] Millis now() const { return isVersus() ? now_ : game().now(); }
    [[nodiscard]] bool over() const { return isVersus() ? winner() || drawsInARow_ >= mostDraws() : game().over(); }

    /// Returns a copy that can run ahead of the remote players' inputs. In Versus their wells stand still in it, and
    /// it sends no attack and decides no round.
    [[nodiscard]] Match prediction() const;
    [[nodiscard]] bool attackFliesTo(int well) const;

    [[nodiscard]] bool isVersus() const { return games_.size() > 1; }
    [[nodiscard]] int seats() const { return static_cast<int>(seats_.size()); }
    [[nodiscard]] int wells() const { return static_cast<int>(games_.size()); }

    [[nodiscard]] const Game& game(int well = 0) const { return games_[well]; }
    [[nodiscard]] const Game& gameOf(int seat) const { return games_[seats_[seat].well]; }
    [[nodiscard]] const Player& player(int seat) const { return gameOf(seat).player(seats_[seat].placeInWell); }

    /// The time on the match's clock at which the present games had their time 0.
    [[nodiscard]] Millis roundStart() const { return roundStart_; }
    /// Whether the present round has been decided, and the next has yet to begin.
    [[nodiscard]] bool resting() const { return nextRound_ != never; }
    /// The only well that is still in the present round. There is none while several are, or after a draw.
    [[nodiscard]] std::optional<int> roundWinner() const;
    /// The well that has won enough rounds to take the match.
    [[nodiscard]] std::optional<int> winner() const { return winner_; }
    /// The well that this one's next attack will go to.
    [[nodiscard]] int targetOf(int well) const;
    [[nodiscard]] Totals totals(int well) const;
    /// The rounds that each well has won.
    [[nodiscard]] std::vector<int> wins() const;
    [[nodiscard]] int draws() const { return draws_; }

private:
    /// Players who do nothing would draw for ever, so the match ends after this many draws in a row. A stage has only
    /// one round, since another would deal other pieces.
    [[nodiscard]] int mostDraws() const { return setup_->mode.hasStars() ? 1 : 5; }

    struct Seat {
        int well = 0;
        /// The number that the well's own game knows the seat by.
        int placeInWell = 0;
        /// The handling is kept here so that a change to it carries over into the next round.
        Handling handling;
        bool forfeited = false;
    };

    /// An attack that has been sent and has yet to arrive. Only in a network match does it stay on its way past a tick.
    struct Flight {
        int target = 0;
        int rows = 0;
        Millis arrivesBy{};
    };

    struct Standing {
        /// These totals cover only the rounds that have been decided.
        Totals totals;
        int lastTarget = 0;
    };

    void startRound();
    void exchangeAttacks();
    bool landAttackOn(int well);
    bool onSignal(Signal signal, Seat& seat, EventLog* log);
    void endRoundIfDecided();
    void inGame(int well, EventLog* log, const std::function<void(Game&)>& change);
    [[nodiscard]] int wellsStanding() const;
    [[nodiscard]] bool roundDecided() const { return !predicts_ && wellsStanding() <= 1; }
    [[nodiscard]] bool runs(int well) const { return !predicts_ || !setup_->seats[well].remote; }

    Shared<MatchSetup> setup_;
    std::vector<Seat> seats_;
    std::vector<Game> games_;
    std::vector<Standing> standings_;
    /// The attacks that are on their way, with the oldest first.
    std::vector<Flight> flights_;
    /// Whether this match is a copy made by `prediction`.
    bool predicts_ = false;
    Millis now_;
    Millis roundStart_{};
    Millis nextRound_ = never;
    std::uint64_t roundSeed_;
    std::optional<int> winner_;
    int draws_ = 0;
    int drawsInARow_ = 0;
};

} // namespace deepwell::inline core
