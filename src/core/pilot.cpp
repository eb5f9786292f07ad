#include "core/pilot.h"

#include "core/movement.h"

#include <utility>

namespace deepwell {
namespace {

int directionOf(Action action) {
    return action == Action::Left ? -1 : action == Action::Right ? 1 : 0;
}

std::optional<Turn> turnOf(Action action) {
    switch (action) {
    case Action::TurnCw:
        return Turn::Clockwise;
    case Action::TurnCcw:
        return Turn::CounterClockwise;
    case Action::TurnHalf:
        return Turn::Half;
    default:
        return std::nullopt;
    }
}

} // namespace

void Pilot::enter(const Piece& piece) {
    player_.piece = piece;
    flight_ = {};
    restartFall();
    afterMove(false);
    applyEarlyInput();
    slide();
}

void Pilot::spawn() {
    player_.spawnDue = never;
    player_.holdUsed = false;
    if (const auto piece = referee_.admit(player_.dealer.deal(rules_))) {
        enter(*piece);
    }
}

void Pilot::press(Action action) {
    if (const int direction = directionOf(action); direction != 0) {
        player_.autoShift.press(direction, game_.now, player_.handling);
    }
    if (player_.piece) {
        steer(action);
    } else {
        remember(action);
    }
    repeatShift();
}

void Pilot::release(Action action) {
    if (const int direction = directionOf(action); direction != 0) {
        player_.autoShift.release(direction, game_.now, player_.handling);
        repeatShift();
    } else if (action == Action::SoftDrop) {
        flight_.softDropDue = never;
        player_.early.softDrop = false;
        if (rules_.softDrop == SoftDrop::Gravity && flight_.fallDue() != never) {
            restartFall();
        }
    }
}

void Pilot::fireTimers() {
    if (player_.spawnDue <= game_.now) {
        spawn();
    }
    repeatShift();
    if (flight_.softDropDue <= game_.now) {
        softDrop();
    }
    while (flight_.fallDue() <= game_.now) {
        fall();
    }
    if (flight_.lockDelay.due() <= game_.now) {
        lock();
    }
}

void Pilot::steer(Action action) {
    if (const auto way = turnOf(action)) {
        turn(*way);
    } else if (action == Action::SoftDrop) {
        softDrop();
    } else if (action == Action::HardDrop) {
        hardDrop();
    } else if (action == Action::Hold) {
        hold();
    } else {
        shift(directionOf(action));
    }
    slide();
}

void Pilot::remember(Action action) {
    EarlyInput& early = player_.early;
    if (const auto way = turnOf(action)) {
        early.quarterTurns = (early.quarterTurns + static_cast<int>(*way)) % 4;
    }
    early.hold = early.hold || action == Action::Hold;
    early.softDrop = early.softDrop || action == Action::SoftDrop;
}

void Pilot::applyEarlyInput() {
    if (std::exchange(player_.early.hold, false)) {
        hold(); // The piece that enters in its place takes the rest.
        return;
    }
    const EarlyInput early = std::exchange(player_.early, {});
    if (early.quarterTurns != 0) {
        turn(static_cast<Turn>(early.quarterTurns));
    }
    if (early.softDrop && rules_.softDrop == SoftDrop::Step) {
        softDrop();
    }
}

void Pilot::repeatShift() {
    if (player_.autoShift.due() > game_.now) {
        return;
    }
    player_.autoShift.repeat(game_.now, player_.handling);
    if (player_.piece) {
        shift(player_.autoShift.direction());
        slide();
    }
}

bool Pilot::shift(int direction) {
    const auto moved = shifted(rules_, game_.well, *player_.piece, {direction, 0});
    if (moved) {
        player_.piece = moved;
        flight_.spin = Spin::None;
        referee_.report({.kind = EventKind::Shifted, .piece = moved});
        afterMove(true);
    }
    return moved.has_value();
}

void Pilot::slide() {
    while (player_.piece && player_.autoShift.sliding() && shift(player_.autoShift.direction())) {
    }
}

void Pilot::turn(Turn turn) {
    if (const auto moved = turned(rules_, game_.well, *player_.piece, turn)) {
        player_.piece = moved->piece;
        flight_.spin = moved->spin;
        referee_.report({.kind = EventKind::Turned, .piece = moved->piece});
        afterMove(true);
    }
}

void Pilot::hold() {
    if (std::exchange(player_.holdUsed, true)) {
        return;
    }
    const Piece outgoing{.kind = player_.piece->kind, .colour = player_.piece->colour};
    const std::optional<Piece> incoming = std::exchange(player_.held, outgoing);
    referee_.report({.kind = EventKind::Held, .piece = outgoing});
    if (const auto piece = referee_.admit(incoming ? *incoming : player_.dealer.deal(rules_))) {
        enter(*piece);
    }
}

bool Pilot::descend() {
    const auto moved = shifted(rules_, game_.well, *player_.piece, {0, -1});
    if (moved) {
        player_.piece = moved;
        flight_.spin = Spin::None;
        afterMove(false);
        slide();
    }
    return moved.has_value();
}

void Pilot::fall() {
    flight_.fallAt += fallInterval();
    if (descend()) {
        countSoftDrop(rules_, game_.tally, player_.holds(Action::SoftDrop) ? 1 : 0);
    } else {
        lock();
    }
}

void Pilot::softDrop() {
    if (rules_.softDrop == SoftDrop::Step) {
        flight_.softDropDue = game_.now + Millis(rules_.softDropMs);
    }
    int rows = 0;
    while (rows < rules_.softDropRows && descend()) {
        ++rows;
    }
    countSoftDrop(rules_, game_.tally, rows);
    if (rows > 0) {
        restartFall();
    }
    afterMove(false);
}

void Pilot::hardDrop() {
    const Piece resting = landed(rules_, game_.well, *player_.piece);
    const int distance = player_.piece->box.y - resting.box.y;
    player_.piece = resting;
    flight_.spin = distance == 0 ? flight_.spin : Spin::None;
    countHardDrop(rules_, game_.tally, distance);
    referee_.report({.kind = EventKind::Dropped, .piece = resting, .distance = distance});
    if (rules_.hardDrop == HardDrop::Lock || game_.mode.sandbox) {
        lock();
    } else {
        afterMove(false);
    }
}

void Pilot::lock() {
    const Piece piece = *std::exchange(player_.piece, std::nullopt);
    // This ends a stepping soft drop too: each piece needs a fresh press, so that a held key can't bury the player.
    const Spin spin = std::exchange(flight_, {}).spin;
    const bool cleared = referee_.settle(piece, spin);
    if (referee_.over()) {
        return;
    }
    if (cleared && rules_.clearPauseMs > 0 && !game_.mode.sandbox) {
        player_.spawnDue = game_.now + Millis(rules_.clearPauseMs);
    } else {
        spawn();
    }
}

/// Keeps the timers true to whether the piece rests on something.
void Pilot::afterMove(bool steered) {
    if (!player_.piece) {
        return;
    }
    Piece& piece = *player_.piece;
    if (softDropPulls() && player_.handling.softDropFactor == instantSoftDrop) {
        const Piece floored = landed(rules_, game_.well, piece);
        flight_.spin = floored == piece ? flight_.spin : Spin::None;
        countSoftDrop(rules_, game_.tally, piece.box.y - floored.box.y);
        piece = floored;
    }
    if (rules_.lockDelayMs == 0 && !game_.mode.sandbox) {
        return; // The fall that is blocked will lock it.
    }
    const bool resting = !shifted(rules_, game_.well, piece, {0, -1});
    if (resting) {
        flight_.fallAt = Micros::max();
    } else if (flight_.fallDue() == never) {
        restartFall();
    }
    if (!game_.mode.sandbox) {
        flight_.lockDelay.onMove(rules_, game_.now, lowestRowOf(rules_, piece), resting, steered);
    }
}

void Pilot::restartFall() {
    flight_.fallAt = game_.mode.sandbox && !softDropPulls() ? Micros::max() : game_.now + fallInterval();
}

/// Whether a held key is multiplying gravity.
bool Pilot::softDropPulls() const {
    return rules_.softDrop == SoftDrop::Gravity && player_.holds(Action::SoftDrop);
}

Micros Pilot::fallInterval() const {
    const int factor = softDropPulls() ? std::max(1, player_.handling.softDropFactor) : 1;
    return std::max(Micros(1), game_.rowTime / factor);
}

} // namespace deepwell
