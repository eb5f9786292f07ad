#include "bot/position.h"

namespace deepwell::inline bot {

Position positionOf(const Game& game, Millis keyInterval) {
    const Player& player = game.player();
    Position position{.board = Board(game.well()),
                      .queue = {*player.piece},
                      .held = player.held ? std::optional(player.held->kind) : std::nullopt,
                      .mayHold = game.rules().hold && !player.holdUsed,
                      .clearStreak = game.tally().clearStreak,
                      .lastClearDifficult = game.tally().lastClearDifficult,
                      .grounded = game.hasLockDelay() && game.rowTime() * 4 < keyInterval,
                      .incoming = game.garbageQueue().waiting(),
                      .bag = player.queue.bagAfter(game.rules().previews)};
    position.queue.front().state = game.rules().randomState ? player.piece->state : 0;
    for (int place = 0; place < game.rules().previews; ++place) {
        position.queue.push_back(player.queue.upcoming(place));
    }
    return position;
}

Position positionAtStart(const Rules& rules, const Start& start) {
    Position position{
        .board = Board(start.board.value_or(rules.emptyWell())), .held = start.held, .mayHold = rules.hold};
    for (const int kind : start.queue) {
        position.queue.push_back({kind});
    }
    return position;
}

Position after(const Rules& rules, Position position, const Move& move) {
    QueueCursor cursor(position);
    cursor.advance(position, move.hold);
    position.held = cursor.held;
    position.mayHold = rules.hold;
    position.queue.erase(position.queue.begin(),
                         position.queue.begin() + std::min<std::ptrdiff_t>(cursor.dealt, std::ssize(position.queue)));
    withStreaks({position.board.place(rules, move.placement).rows, move.placement.spin}, position.clearStreak,
                position.lastClearDifficult);
    return position;
}

std::optional<Piece> QueueCursor::next(const Rules& rules, const Position& position, bool hold) const {
    const auto pieceAt = [&position](int place) {
        return place < std::ssize(position.queue) ? std::optional(position.queue[place]) : std::nullopt;
    };
    const std::optional<Piece> inPlay = pieceAt(dealt);
    if (!hold) {
        return inPlay;
    }
    const std::optional<Piece> swapped = held ? Piece{*held} : pieceAt(dealt + 1);
    const bool allowed = dealt == 0 ? position.mayHold : rules.hold;
    return allowed && swapped && (!inPlay || inPlay->kind != swapped->kind) ? swapped : std::nullopt;
}

void QueueCursor::advance(const Position& position, bool hold) {
    if (hold) {
        const bool wasEmpty = !held;
        held = dealt < std::ssize(position.queue) ? std::optional(position.queue[dealt].kind) : std::nullopt;
        dealt += wasEmpty ? 1 : 0;
    }
    ++dealt;
}

} // namespace deepwell::inline bot
