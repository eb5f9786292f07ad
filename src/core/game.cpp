#include "core/game.h"

#include "core/steering.h"

#include <algorithm>
#include <utility>

namespace deepwell {

Game::Game(const GameSetup& setup)
    : state_{.rules = setup.rules,
             .mode = setup.mode,
             .well = setup.board.value_or(setup.rules->emptyWell()),
             .player = {.dealer = Dealer(*setup.rules, setup.seed, setup.queue), .handling = setup.handling},
             .garbage = Garbage(setup.seed),
             .crossfire = Crossfire(setup.seed),
             .tally = {.level = setup.rules->startLevel},
             .now = -setup.countdown} {
    state_.rowTime = deepwell::rowTime(rules(), tally());
    if (mode().company == Company::SharedWell) {
        state_.partner = {.dealer = Dealer(rules(), Random(setup.seed, Stream::Partner).next(), setup.queue),
                          .handling = setup.secondHandling,
                          .spawnDue = {}};
    }
    if (setup.piece) {
        Steering(state_, nullptr).enter(*setup.piece);
    } else {
        state_.player.spawnDue = {};
    }
    raiseGarbage(std::min(mode().rowsToDig, rules().height / 2));
    if (mode().rushAt != never) {
        state_.garbage.startRushAt(mode().rushAt);
    } else if (mode().garbageRises) {
        state_.garbage.schedule({}, rules().width);
    }
    if (!over()) {
        tick(nullptr);
    }
}

void Game::advanceTo(Millis time, EventLog* log) {
    while (!over() && state_.now < time) {
        state_.now = std::min(time, nextDue());
        tick(log);
    }
}

void Game::tick(EventLog* log) {
    for (int seat = 0; seat < seats() && !over(); ++seat) {
        Steering(state_, log, seat).fireTimers();
    }
    if (!over() && now() >= mode().timeLimit) {
        Referee(state_, log).end(Ending::GoalReached);
    }
    if (now() >= garbageDue()) {
        state_.garbage.schedule(now(), rules().width);
        raiseGarbage(1, log);
    }
}

bool Game::apply(Action action, Edge edge, EventLog* log, int seat) {
    const bool down = edge == Edge::Press;
    if (over() || !allows(action) || player(seat).holds(action) == down) {
        return false;
    }
    const bool changesPosition = action == Action::HardDrop || (action == Action::Hold && !player().holdUsed);
    if (down && changesPosition && mode().sandbox && player().piece) {
        sandbox_.remember(state_);
    }
    state_.at(seat).keysDown[static_cast<std::size_t>(action)] = down;
    Steering steering(state_, log, seat);
    if (down) {
        ++state_.tally.keyPresses;
        steering.press(action);
    } else {
        steering.release(action);
    }
    return true;
}

bool Game::feed(const Input& input, EventLog* log, int seat) {
    if (const auto* key = std::get_if<KeyChange>(&input)) {
        return apply(key->action, key->edge, log, seat);
    }
    if (const auto* handling = std::get_if<Handling>(&input)) {
        return !over() && std::exchange(state_.at(seat).handling, *handling) != *handling;
    }
    return mode().sandbox && player().piece && sandbox_.apply(state_, std::get<Edit>(input));
}

void Game::sendGarbageTo(Game& other) {
    for (const int rows : state_.crossfire.takeOutgoing()) {
        other.state_.crossfire.receive(rows, other.rules().width);
    }
}

Game Game::seenFrom(int seat) const {
    Game seen = withoutPast();
    seen.state_.well = Referee(seen.state_, nullptr, seat).obstacles();
    seen.state_.player = player(seat);
    seen.state_.partner.reset();
    return seen;
}

void Game::raiseGarbage(int rows, EventLog* log) {
    for (; rows > 0 && !over(); --rows) {
        Referee(state_, log).raiseGarbage();
        Steering(state_, log).findFooting();
    }
}

Millis Game::nextDue() const {
    return over() ? never
                  : std::min({player().nextDue(), player(seats() - 1).nextDue(), mode().timeLimit, garbageDue()});
}

bool Game::allows(Action action) const {
    return rules().allows(action) || (action == Action::HardDrop && mode().sandbox);
}

std::optional<std::int64_t> Game::result() const {
    switch (mode().measure) {
    case Measure::Score:
        return rules().scoring == Scoring::None ? tally().lines : tally().score;
    case Measure::LongestTime:
        return std::max<std::int64_t>(0, now().count());
    case Measure::ShortestTime:
        return ending() == Ending::GoalReached ? std::optional(now().count()) : std::nullopt;
    case Measure::None:
        break;
    }
    return std::nullopt;
}

} // namespace deepwell
