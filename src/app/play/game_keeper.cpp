#include "app/play/game_keeper.h"

#include <utility>

namespace deepwell {

void GameKeeper::save() {
    // A game that is left in its countdown, or untouched in its first second, was begun by mistake.
    const Match& match = recording_.match();
    const bool begun = match.now() >= Millis(0) &&
                       (recording_.game().tally() != first_ || (due_ <= context_.now && match.now() != firstTime_));
    if (stored_ || begun || match.over()) {
        store(false);
    } else if (due_ <= context_.now) {
        due_ = context_.now + interval;
    }
}

void GameKeeper::giveUp() {
    store(true);
}

void GameKeeper::store(bool givenUp) {
    if (closed_) {
        return;
    }
    Replay replay = recording_.replay();
    replay.credits.playedAt = context_.desktop.calendarTime();
    GameRow row = rowOf(claim_->token(), replay, recording_.match(), givenUp);
    stored_ = true;
    closed_ = row.state != RowState::Paused;
    due_ = context_.now + interval;
    if (replay.outcome.time + replay.setup.countdown > longestGame || replay.inputCount > mostInputs) {
        context_.problems.push_back(
            {Problem::Kind::NotSaving, "this game is past the limits of a replay, so it is kept as it last was"});
        return;
    }
    const bool empty = givenUp && row.pieces == 0;
    context_.games.save(claim_, std::move(row), empty ? nullptr : std::make_shared<const Replay>(std::move(replay)));
}

} // namespace deepwell
