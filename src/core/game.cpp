#include "core/game.h"

#include "core/pilot.h"

#include <algorithm>

namespace deepwell {

Game::Game(const GameSetup& setup)
    : state_{.rules = setup.rules,
             .well = setup.board.value_or(Well(setup.rules->width, setup.rules->height)),
             .player = {.dealer = Dealer(*setup.rules, setup.seed, setup.queue), .handling = setup.handling}} {
    Pilot pilot(state_, nullptr);
    if (setup.piece) {
        pilot.enter(*setup.piece);
    } else {
        pilot.spawn();
    }
}

void Game::advanceTo(Millis time, EventLog* log) {
    while (!over() && state_.now < time) {
        state_.now = std::min(time, nextDue());
        Pilot(state_, log).fireTimers();
    }
}

bool Game::apply(Action action, Edge edge, EventLog* log) {
    const bool down = edge == Edge::Press;
    auto key = state_.player.keysDown[static_cast<std::size_t>(action)];
    if (over() || !rules().allows(action) || key == down) {
        return false;
    }
    key = down;
    Pilot pilot(state_, log);
    if (down) {
        pilot.press(action);
    } else {
        pilot.release(action);
    }
    return true;
}

} // namespace deepwell
