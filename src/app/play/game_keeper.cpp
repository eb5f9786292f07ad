#include "app/play/game_keeper.h"
#include <utility>

namespace deepwell {

void GameKeeper::save() {
    store(false);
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
    GameRow row = rowOf(claim_->token(), replay, recording_.game());
    row.state = givenUp ? RowState::GivenUp : row.state;
    closed_ = row.state != RowState::Paused;
    due_ = context_.now + interval;
    const bool empty = givenUp && row.pieces == 0;
    context_.games.save(claim_, std::move(row), empty ? nullptr : std::make_shared<const Replay>(std::move(replay)));
}

} // namespace deepwell
