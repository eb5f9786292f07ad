#include "core/match.h"

#include <algorithm>
#include <utility>

namespace deepwell {

Match::Match(const GameSetup& setup)
    : terms_(std::make_shared<const GameSetup>(setup)), now_(-setup.countdown),
      handling_{setup.handling, setup.secondHandling} {
    if (setup.mode.company == Company::TwoWells) {
        startRound();
    } else {
        games_.emplace_back(setup);
    }
}

void Match::startRound() {
    GameSetup setup = *terms_;
    for (int round = 0; round < sides_[0].wins + sides_[1].wins + draws_; ++round) {
        setup.seed = Random(setup.seed, Stream::Rounds).next();
    }
    games_.clear();
    for (int seat = 0; seat < mostSeats; ++seat) {
        setup.handling = handling_[seat];
        games_.emplace_back(setup).raiseGarbage(std::min(setup.handicaps[seat], setup.rules->height / 2));
    }
    roundStart_ = now_ + setup.countdown;
    nextRound_ = never;
}

void Match::advanceTo(Millis time, EventLog* log) {
    if (!duel()) {
        games_.front().advanceTo(time, log);
        return;
    }
    while (!over() && now_ < time) {
        const Millis next = std::min(time, nextDue());
        endTick();
        now_ = next;
        if (now_ >= nextRound_) {
            startRound();
        }
        for (int seat = 0; seat < mostSeats && !resting(); ++seat) {
            inGame(seat, log, [&](Game& game) { game.advanceTo(now_ - roundStart_, log); });
        }
    }
}

/// The wells affect each other only here, after both have had all their timers and inputs. So neither goes first.
void Match::endTick() {
    games_[0].sendGarbageTo(games_[1]);
    games_[1].sendGarbageTo(games_[0]);
    if (resting() || !(games_[0].over() || games_[1].over())) {
        return;
    }
    sides_ = {side(0), side(1)};
    const std::optional<int> winner = roundWinner();
    ++(winner ? sides_[*winner].wins : draws_);
    drawsInARow_ = winner ? 0 : drawsInARow_ + 1;
    timePlayed_ += now_ - roundStart_;
    nextRound_ = now_ + restBetweenRounds;
}

bool Match::feed(const Input& input, EventLog* log, int seat) {
    if (!duel()) {
        return games_.front().feed(input, log, seat);
    }
    bool counted = false;
    if (!resting()) {
        inGame(seat, log, [&](Game& game) { counted = game.feed(input, log); });
    }
    if (const auto* handling = std::get_if<Handling>(&input); handling != nullptr && !over()) {
        counted = std::exchange(handling_[seat], *handling) != *handling;
    }
    return counted;
}

void Match::inGame(int seat, EventLog* log, const std::function<void(Game&)>& change) {
    std::size_t index = log != nullptr ? log->size() : 0;
    change(games_[seat]);
    for (; log != nullptr && index < log->size(); ++index) {
        (*log)[index].seat = seat;
        (*log)[index].time += roundStart_;
    }
}

Millis Match::nextDue() const {
    if (!duel() || over()) {
        return over() ? never : game().nextDue();
    }
    if (resting()) {
        return nextRound_;
    }
    const bool news =
        std::ranges::any_of(games_, [](const Game& each) { return each.over() || each.crossfire().hasOutgoing(); });
    return news ? now_ + Millis(1) : roundStart_ + std::min(games_[0].nextDue(), games_[1].nextDue());
}

std::optional<int> Match::roundWinner() const {
    return games_[0].over() == games_[1].over() ? std::nullopt : std::optional(games_[0].over() ? 1 : 0);
}

Match::Side Match::side(int seat) const {
    Side side = sides_[seat];
    if (const Game& present = game(seat); !resting()) {
        side.lines += present.tally().lines;
        side.pieces += present.tally().pieces;
        side.sent += present.crossfire().counts().sent;
        side.score += present.tally().score;
    }
    return side;
}

} // namespace deepwell
