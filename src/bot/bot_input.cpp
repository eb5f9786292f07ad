#include "bot/bot_input.h"

#include "rules/solution.h"

#include <algorithm>

namespace deepwell::inline bot {
namespace {

/// Quickens a pace that would leave too little of the piece's fall for steering it. Only the speed of the game is a
/// reason for that. A bot that quickened for a high stack would be at its best just as it is being beaten.
Pace hurried(const Game& game, Pace pace) {
    constexpr int keysForAPiece = 5;
    // The keys must be over in two thirds of the fall, so that the piece passes above the stack.
    const Millis needed = (pace.think + keysForAPiece * pace.keyInterval) * 3 / 2;
    Game untouched = game.withoutPast();
    EventLog events;
    untouched.advanceTo(game.now() + needed, &events);
    const auto lock = std::ranges::find(events, EventKind::Locked, &GameEvent::kind);
    const Millis fall = lock == events.end() ? needed : lock->time - game.now();
    const int freeRows = std::max(1, game.rules().height - game.well().stackHeight());
    if (fall * game.rules().height / freeRows >= needed) {
        return pace;
    }
    const auto quicker = [&](Millis time) {
        return std::max(std::min(time, BotStyle().keyInterval), time * fall.count() / needed.count());
    };
    return {quicker(pace.think), quicker(pace.keyInterval)};
}

} // namespace

std::vector<Input> BotInput::poll(const Match& match) {
    const Game& game = match.gameOf(seat());
    if (std::exchange(roundStart_, match.roundStart()) != match.roundStart() || match.resting() || game.over()) {
        plan_ = {};
        keys_.clear();
        piece_ = -1;
    }
    if (releaseDue_ != never && (releaseDue_ <= game.now() || game.tally().pieces != piece_)) {
        releaseDue_ = never;
        return {KeyChange{Action::SoftDrop, Edge::Release}};
    }
    if (match.resting()) {
        return {};
    }
    if (plan_.valid() && planDue_ <= game.now()) {
        collect(game);
    }
    if (game.player().piece && !plan_.valid() && game.tally().pieces != piece_) {
        const BotStyle& style = bot_->style();
        const Millis aheadOfPace = style.pieceTime * game.tally().pieces + style.pieceTime / 2 - game.now();
        // Without gravity the next piece comes at once, and its first key may be the one that dropped the last.
        const bool tapsAgain = game.rules().hasFrameClock() && !game.mode().hasGravity();
        const Pace pace =
            hurried(game, {std::max(style.reaction, std::min(aheadOfPace, style.pieceTime)), style.keyInterval});
        keyInterval_ = pace.keyInterval;
        think(game, std::max(pace.think, tapsAgain ? game.rules().frames.clock.tapInterval() : Millis(0)));
    }
    if (keys_.empty() || keys_.front().time > game.now()) {
        return {};
    }
    const Keystroke key = keys_.front();
    keys_.pop_front();
    if (game.tally().pieces != piece_) {
        return {};
    }
    if (key.held == Millis(0)) {
        return tapOf(key.action);
    }
    releaseDue_ = key.time + key.held;
    return {KeyChange{key.action, Edge::Press}};
}

void BotInput::think(const Game& game, Millis lead) {
    piece_ = game.tally().pieces;
    keys_.clear();
    planDue_ = game.now() + lead;
    late_ = false;
    asked_ = game.now();
    const auto work = [bot = bot_, ahead = game.withoutPast(), start = planDue_, interval = keyInterval_]() mutable {
        const int piece = ahead.tally().pieces;
        ahead.advanceTo(start);
        return ahead.tally().pieces == piece ? bot->plan(ahead, interval) : std::nullopt;
    };
    plan_ = std::async(thinking_ == Thinking::Background ? std::launch::async : std::launch::deferred, work);
}

void BotInput::collect(const Game& game) {
    if (plan_.wait_for(Millis(0)) == std::future_status::timeout) {
        late_ = true;
        planDue_ = game.now() + Millis(10);
        return;
    }
    const std::optional<Plan> plan = plan_.get();
    if (late_) {
        think(game, 2 * (game.now() - asked_));
    } else if (plan) {
        keys_.assign(plan->route.begin(), plan->route.end());
    } else {
        keys_ = {{game.now(), Action::HardDrop}};
    }
}

} // namespace deepwell::inline bot
