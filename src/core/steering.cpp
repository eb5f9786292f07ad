#include "core/steering.h"

#include "core/movement.h"

#include <algorithm>
#include <utility>

namespace deepwell {

void Steering::enter(const Piece& piece) {
    player_.piece = piece;
    flight_ = {.spawnRow = atSpawn(rules_, piece).box.y};
    if (std::exchange(player_.early.hold, false) &&
        !referee_.partnerBlocks(player_.held.value_or(player_.dealer.upcoming(0)))) {
        hold(); // The piece that enters in its place takes the other early keys.
        return;
    }
    const EarlyInput early = std::exchange(player_.early, {});
    turnEarly(early.quarterTurns);
    restartFall();
    afterMove(false);
    if (early.softDrop && rules_.softDrop == SoftDrop::Step) {
        softDrop();
    }
    slide();
}

void Steering::spawn() {
    if (referee_.partnerBlocks(player_.dealer.upcoming(0))) {
        player_.spawnDue = game_.now + Millis(20);
        return;
    }
    player_.spawnDue = never;
    player_.holdUsed = false;
    if (const auto piece = referee_.admit(player_.dealer.deal(rules_))) {
        enter(*piece);
    }
}

void Steering::press(Action action) {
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

void Steering::release(Action action) {
    if (const int direction = directionOf(action); direction != 0) {
        player_.autoShift.release(direction, game_.now, player_.handling);
        repeatShift();
    } else if (action == Action::SoftDrop) {
        flight_.softDropDue = never;
        player_.early.softDrop = false;
        // A resting piece keeps its timer, or tapping the key would put off its lock for ever.
        if (rules_.softDrop == SoftDrop::Gravity && player_.piece && !resting()) {
            restartFall();
        }
    }
}

void Steering::fireTimers() {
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
        lockByItself();
    }
}

void Steering::steer(Action action) {
    flight_.diving = false;
    if (const auto way = turnOf(action)) {
        if (turn(*way)) {
            afterMove(true);
        }
    } else if (action == Action::SoftDrop) {
        softDrop();
    } else if (action == Action::HardDrop) {
        if (game_.now >= player_.dropGuardEnds) {
            hardDrop();
        }
    } else if (action == Action::Hold) {
        hold();
    } else {
        shift(directionOf(action));
    }
    slide();
}

void Steering::remember(Action action) {
    EarlyInput& early = player_.early;
    if (const auto way = turnOf(action)) {
        early.quarterTurns = (early.quarterTurns + static_cast<int>(*way)) % 4;
    }
    early.hold = early.hold || action == Action::Hold;
    early.softDrop = early.softDrop || action == Action::SoftDrop;
}

void Steering::turnEarly(int quarterTurns) {
    if (quarterTurns == 2 && !rules_.halfTurn) {
        turn(Turn::Clockwise);
        turn(Turn::Clockwise);
    } else if (quarterTurns != 0) {
        turn(static_cast<Turn>(quarterTurns));
    }
}

void Steering::repeatShift() {
    if (player_.autoShift.due() > game_.now) {
        return;
    }
    player_.autoShift.repeat(game_.now, player_.handling);
    if (player_.piece) {
        shift(player_.autoShift.direction());
        slide();
    }
}

bool Steering::shift(int direction) {
    const auto moved = shifted(rules_, referee_.obstacles(), *player_.piece, {direction, 0});
    if (moved) {
        player_.piece = moved;
        flight_.spin = Spin::None;
        referee_.report({.kind = EventKind::Shifted, .piece = moved});
        afterMove(true);
    }
    return moved.has_value();
}

void Steering::slide() {
    while (player_.piece && player_.autoShift.sliding() && shift(player_.autoShift.direction())) {
    }
}

bool Steering::turn(Turn turn) {
    const auto moved = turned(rules_, referee_.obstacles(), *player_.piece, turn);
    if (moved) {
        player_.piece = moved->piece;
        flight_.spin = moved->spin;
        referee_.report({.kind = EventKind::Turned, .piece = moved->piece});
    }
    return moved.has_value();
}

void Steering::hold() {
    if (referee_.partnerBlocks(player_.held.value_or(player_.dealer.upcoming(0))) ||
        std::exchange(player_.holdUsed, true)) {
        return;
    }
    const Piece outgoing{.kind = player_.piece->kind, .colour = player_.piece->colour};
    const std::optional<Piece> incoming = std::exchange(player_.held, outgoing);
    referee_.report({.kind = EventKind::Held, .piece = outgoing});
    if (const auto piece = referee_.admit(incoming ? *incoming : player_.dealer.deal(rules_))) {
        enter(*piece);
    }
}

bool Steering::descend() {
    const auto moved = shifted(rules_, referee_.obstacles(), *player_.piece, {0, -1});
    if (moved) {
        player_.piece = moved;
        flight_.spin = Spin::None;
        afterMove(false);
        slide();
    }
    return moved.has_value();
}

void Steering::fall() {
    flight_.fallAt += fallInterval();
    if (flight_.diving && shifted(rules_, referee_.obstacles(), *player_.piece, {0, -1})) {
        hardDrop();
    } else if (descend()) {
        countSoftDrop(rules_, game_.tally, player_.holds(Action::SoftDrop) ? 1 : 0);
    } else if (resting()) {
        lockByItself();
    } else {
        fallWithPartner();
    }
}

/// Pieces with a notch can hook into each other so that each holds the other up. They would hang there for ever.
void Steering::fallWithPartner() {
    Steering other(game_, nullptr, 1 - seat_);
    if (!other.resting() && !shifted(rules_, other.referee_.obstacles(), *other.player_.piece, {0, -1})) {
        --player_.piece->box.y;
        --other.player_.piece->box.y;
        afterMove(false);
        other.findFooting();
    }
}

void Steering::softDrop() {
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

void Steering::hardDrop() {
    const Piece lowest = landed(rules_, referee_.obstacles(), *player_.piece);
    const int distance = player_.piece->box.y - lowest.box.y;
    player_.piece = lowest;
    flight_.spin = distance == 0 ? flight_.spin : Spin::None;
    countHardDrop(rules_, game_.tally, distance);
    referee_.report({.kind = EventKind::Dropped, .piece = lowest, .distance = distance});
    if ((rules_.hardDrop == HardDrop::Lock || game_.mode.sandbox) && resting()) {
        lock();
        return;
    }
    flight_.diving = !resting();
    if (flight_.diving) {
        restartFall();
    }
    afterMove(false);
}

void Steering::lockByItself() {
    player_.dropGuardEnds = game_.now + Millis(player_.handling.dropGuardMs);
    lock();
}

void Steering::lock() {
    const Piece piece = *std::exchange(player_.piece, std::nullopt);
    // This ends a stepping soft drop too: each piece needs a fresh press, so that a held key can't bury the player.
    const Flight flight = std::exchange(flight_, {});
    ++player_.piecesLocked;
    const bool cleared = referee_.settle(piece, flight);
    if (referee_.over()) {
        return;
    }
    if (game_.partner) {
        Steering(game_, nullptr, 1 - seat_).findFooting();
    }
    if (cleared && rules_.clearPauseMs > 0 && !game_.mode.sandbox) {
        player_.spawnDue = game_.now + Millis(rules_.clearPauseMs);
    } else {
        spawn();
    }
}

/// Keeps the timers true to whether the piece rests on something.
void Steering::afterMove(bool steered) {
    if (!player_.piece) {
        return;
    }
    Piece& piece = *player_.piece;
    if (softDropPulls() && player_.handling.softDropFactor == instantSoftDrop) {
        const Piece floored = landed(rules_, referee_.obstacles(), piece);
        flight_.spin = floored == piece ? flight_.spin : Spin::None;
        countSoftDrop(rules_, game_.tally, piece.box.y - floored.box.y);
        piece = floored;
    }
    if (rules_.lockDelayMs == 0 && !game_.mode.sandbox) {
        return; // The fall that is blocked will lock it.
    }
    const bool rests = resting();
    if (rests) {
        flight_.fallAt = Micros::max();
    } else if (flight_.fallDue() == never) {
        restartFall();
    }
    if (!game_.mode.sandbox) {
        flight_.lockDelay.onMove(rules_, game_.now, lowestRowOf(rules_, piece), rests, steered);
    }
}

bool Steering::resting() const {
    return !shifted(rules_, game_.well, *player_.piece, {0, -1});
}

void Steering::restartFall() {
    flight_.fallAt = game_.mode.sandbox && !softDropPulls() ? Micros::max() : game_.now + fallInterval();
}

/// Whether a held key is multiplying gravity.
bool Steering::softDropPulls() const {
    return rules_.softDrop == SoftDrop::Gravity && player_.holds(Action::SoftDrop);
}

Micros Steering::fallInterval() const {
    const int factor = softDropPulls() ? std::max(1, player_.handling.softDropFactor) : 1;
    return std::clamp<Micros>(game_.rowTime / factor, Micros(1), flight_.diving ? Millis(100) : Micros::max());
}

} // namespace deepwell
