#include "bot/played_piece.h"

#include "bot/finesse.h"

#include <algorithm>

namespace deepwell::inline bot {

namespace {

constexpr Millis timeToReact{150};

/// Follows one seat through a replay, one input or timer at a time.
class PieceReader {
public:
    PieceReader(const Replay& replay, int seat)
        : playback_(replay), seat_(seat), well_(replay.setup.seats[seat].well), finesse_(game()) {}

    PlayedMatch run(const std::function<bool(const PlayedPiece&, const Game&)>& visit) {
        for (bool wanted = true; wanted && !playback_.ended();) {
            if (!current_ && game().player().piece && !playback_.match().resting()) {
                begin();
            }
            step();
            for (const GameEvent& event : events_) {
                if (event.kind == EventKind::Locked && event.seat == seat_) {
                    wanted = visit(finish(event), game());
                }
            }
        }
        // A replay of no length takes no step, and its outcome has to be checked all the same.
        playback_.advanceTo(playback_.moment());
        return {playback_.match(), keyPresses_};
    }

private:
    [[nodiscard]] const Game& game() const { return playback_.match().game(well_); }

    void begin() {
        const Match& match = playback_.match();
        current_ = {.roundStart = match.roundStart(),
                    .moment = playback_.moment(),
                    .position = positionOf(game(), humanKeyInterval),
                    .garbageRows = game().garbageRows(),
                    .rowsRisen = rowsRisen_};
        if (match.isVersus()) {
            const Game& opponent = match.game(match.targetOf(well_));
            current_->opponentsRoom =
                opponent.rules().height - opponent.well().stackHeight() - opponent.garbageQueue().waiting();
        }
    }

    /// A timer is a step apart from an input of the same tick, so that a piece is seen before its first key.
    void step() {
        const Moment now = playback_.moment();
        const Millis round = playback_.match().roundStart();
        const Moment input = playback_.nextInput();
        const std::optional<TimedInput>& upcoming = playback_.upcoming();
        const bool waits = input.time > now.time;
        const bool own = !waits && upcoming && upcoming->seat == seat_;
        const bool edits = own && std::holds_alternative<Edit>(upcoming->input);
        if (const auto* key = own ? std::get_if<KeyChange>(&upcoming->input) : nullptr;
            key != nullptr && key->edge == Edge::Press) {
            ++keyPresses_;
            finesse_.onPress(key->action);
        }
        const Millis stop = std::min(input.time, std::max(playback_.match().nextDue(), now.time + Millis(1)));
        events_.clear();
        playback_.advanceTo(waits ? Moment{stop, now.inputs} : input, &events_);
        std::erase_if(events_, [this](const GameEvent& event) { return event.well != well_; });
        if (edits || round != playback_.match().roundStart()) {
            finesse_.restartPiece(game());
            current_.reset();
        } else if (!events_.empty() || !current_) {
            finesse_.follow(events_, game());
        }
        const bool locked = std::ranges::count(events_, EventKind::Locked, &GameEvent::kind) > 0;
        // A player can still answer an attack that comes just as the piece enters.
        if (current_ && !locked && playback_.moment().time - current_->moment.time < timeToReact) {
            current_->position.incoming = game().garbageQueue().waiting();
        }
        const auto risen = std::ranges::count(events_, EventKind::GarbageRose, &GameEvent::kind);
        rowsRisen_ += static_cast<int>(risen);
        if (risen > 0 && !locked) {
            current_.reset();
        }
    }

    PlayedPiece finish(const GameEvent& lock) {
        const bool seen = current_ && game().seats() == 1;
        PlayedPiece piece =
            std::exchange(current_, std::nullopt)
                .value_or(PlayedPiece{.moment = playback_.moment(), .position = {Board(game().well())}});
        piece.number = ++count_;
        piece.move = seen ? moveOfLock(game().rules(), piece.position, lock) : std::nullopt;
        piece.lockedAt = lock.time;
        piece.clear = lock.clear;
        piece.cleared = lock.cleared;
        piece.extraPresses = seen ? finesse_.extraPresses() : std::nullopt;
        return piece;
    }

    Playback playback_;
    int seat_;
    int well_;
    FinesseCounter finesse_;
    EventLog events_;
    std::optional<PlayedPiece> current_;
    int count_ = 0;
    int rowsRisen_ = 0;
    int keyPresses_ = 0;
};

} // namespace

PlayedMatch forEachPiece(const Replay& replay, int seat,
                         const std::function<bool(const PlayedPiece&, const Game&)>& visit) {
    return PieceReader(replay, seat).run(visit);
}

std::optional<Move> moveOfLock(const Rules& rules, const Position& position, const GameEvent& lock) {
    const Move move{placementOf(rules, *lock.piece, lock.clear.spin), lock.piece->kind != position.queue.front().kind};
    const std::optional<Piece> available = QueueCursor(position).next(rules, position, move.hold);
    return available && available->kind == move.placement.kind ? std::optional(move) : std::nullopt;
}

} // namespace deepwell::inline bot
