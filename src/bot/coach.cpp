#include "bot/coach.h"

#include "core/movement.h"
#include <algorithm>

namespace deepwell {

namespace {

constexpr std::size_t mistakesShown = 3;

/// Plays on to the next piece's entry, and then to its lock. None if it can't be judged, as when garbage rose under it.
std::optional<Decision> playTurn(Playback& playback, Moment landing) {
    const Game& game = playback.game();
    if (!game.player().piece && game.player().spawnDue <= landing.time) {
        playback.advanceTo({game.player().spawnDue, playback.nextInput().time >= game.player().spawnDue
                                                        ? playback.moment().inputs
                                                        : mostInputs});
    }
    const Game before = game.withoutPast();
    const Moment moment = playback.moment();
    EventLog events;
    playback.advanceTo(landing, &events);
    const auto lock = std::ranges::find(events, EventKind::Locked, &GameEvent::kind);
    if (!before.player().piece || lock == events.end()) {
        return std::nullopt;
    }
    const Position position = coachedPosition(before);
    const Move played = moveOf(before.rules(), position, *lock);
    Well expected = before.well();
    if (!fits(before.rules(), expected, *lock->piece)) {
        return std::nullopt;
    }
    expected.settle(before.rules().shapeOf(*lock->piece), lock->piece->box, lock->piece->colour);
    expected.clearFullRows();
    const bool undisturbed = expected == game.well() && (!played.hold || position.mayHold);
    return undisturbed ? std::optional(Decision{0, moment, position, played}) : std::nullopt;
}

} // namespace

Review reviewGame(const Timeline& timeline, const std::function<bool(double)>& progress) {
    const Judge judge(timeline.replay().setup.rules);
    const std::vector<Landing>& landings = timeline.landings();
    Playback playback = timeline.at(timeline.start());
    Review review{{judge.healthOf(Board(playback.game().well()))}};
    for (std::size_t index = 0;
         index < landings.size() && progress(static_cast<double>(index) / static_cast<double>(landings.size()));
         ++index) {
        std::optional<Decision> decision = playTurn(playback, landings[index].moment);
        review.health.push_back(judge.healthOf(Board(playback.game().well())));
        if (const auto verdict = decision ? judge.judge(decision->position, decision->played) : std::nullopt) {
            decision->piece = static_cast<int>(index) + 1;
            const auto place = std::ranges::find_if(
                review.mistakes, [&](const Mistake& other) { return other.verdict.cost < verdict->cost; });
            review.mistakes.insert(place, {*decision, *verdict});
            if (review.mistakes.size() > mistakesShown) {
                review.mistakes.pop_back();
            }
        }
    }
    return review;
}

Move moveOf(const Rules& rules, const Position& position, const GameEvent& lock) {
    return {placementOf(rules, *lock.piece, lock.clear.spin), lock.piece->kind != position.queue.front().kind};
}

Position coachedPosition(const Game& game) {
    // Advice should suit a person's fingers, which are slower than the bot's.
    return positionOf(game, Millis(80));
}

std::string wordsFor(const Strings& strings, const Reason& reason) {
    const std::string count = std::to_string(reason.count);
    return strings("reason." + std::string(reason.id) + (reason.count == 1 ? "_one" : ""),
                   {strings.translated("number." + count, count)});
}

} // namespace deepwell
