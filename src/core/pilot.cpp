#include "core/pilot.h"

#include <bit>

namespace deepwell {
namespace {

int directionOf(Action action) {
    return action == Action::Left ? -1 : action == Action::Right ? 1 : 0;
}

} // namespace

void Pilot::enter(const Piece& piece) {
    if (!fits(rules_, game_.well, piece)) {
        endGame(piece);
        return;
    }
    player_.piece = piece;
    player_.fallDue = game_.now + std::chrono::ceil<Millis>(rowTime(game_.tally));
    slide();
}

void Pilot::spawn() {
    player_.spawnDue = never;
    enter(atSpawn(rules_, player_.dealer.deal(rules_)));
}

void Pilot::press(Action action) {
    if (const int direction = directionOf(action); direction != 0) {
        player_.autoShift.press(direction, game_.now, player_.handling);
    }
    if (player_.piece) {
        steer(*player_.piece, action);
    } else if (action == Action::SoftDrop) {
        player_.softDropDue = player_.spawnDue;
    }
    repeatShift();
}

void Pilot::release(Action action) {
    if (const int direction = directionOf(action); direction != 0) {
        player_.autoShift.release(direction, game_.now, player_.handling);
        repeatShift();
    } else if (action == Action::SoftDrop) {
        player_.softDropDue = never;
    }
}

void Pilot::fireTimers() {
    if (player_.spawnDue <= game_.now) {
        spawn();
    }
    repeatShift();
    if (player_.piece && player_.softDropDue <= game_.now) {
        softDrop(*player_.piece);
    }
    if (player_.piece && player_.fallDue <= game_.now && !descend(*player_.piece)) {
        lock(*player_.piece);
    }
}

void Pilot::steer(Piece& piece, Action action) {
    switch (action) {
    case Action::Left:
    case Action::Right:
        shift(piece, directionOf(action));
        break;
    case Action::SoftDrop:
        softDrop(piece);
        break;
    case Action::HardDrop:
        hardDrop(piece);
        break;
    case Action::TurnCw:
        turn(piece, Turn::Clockwise);
        break;
    case Action::TurnCcw:
        turn(piece, Turn::CounterClockwise);
        break;
    case Action::TurnHalf:
    case Action::Hold:
        break;
    }
}

void Pilot::repeatShift() {
    if (player_.autoShift.due() > game_.now) {
        return;
    }
    player_.autoShift.repeat(game_.now, player_.handling);
    if (player_.piece) {
        shift(*player_.piece, player_.autoShift.direction());
        slide();
    }
}

bool Pilot::shift(Piece& piece, int direction) {
    const auto moved = shifted(rules_, game_.well, piece, {direction, 0});
    if (moved) {
        piece = *moved;
        report({.kind = EventKind::Shifted, .piece = piece});
    }
    return moved.has_value();
}

void Pilot::slide() {
    while (player_.piece && player_.autoShift.sliding() && shift(*player_.piece, player_.autoShift.direction())) {
    }
}

void Pilot::turn(Piece& piece, Turn turn) {
    if (const auto moved = turned(rules_, game_.well, piece, turn)) {
        piece = *moved;
        report({.kind = EventKind::Turned, .piece = piece});
        slide();
    }
}

bool Pilot::descend(Piece& piece) {
    const auto moved = shifted(rules_, game_.well, piece, {0, -1});
    if (moved) {
        piece = *moved;
        player_.fallDue = game_.now + std::chrono::ceil<Millis>(rowTime(game_.tally));
        slide();
    }
    return moved.has_value();
}

void Pilot::softDrop(Piece& piece) {
    player_.softDropDue = game_.now + Millis(rules_.softDropMs);
    descend(piece);
}

void Pilot::hardDrop(Piece piece) {
    const Piece resting = landed(rules_, game_.well, piece);
    report({.kind = EventKind::Dropped, .piece = resting, .distance = piece.box.y - resting.box.y});
    lock(resting);
}

void Pilot::lock(Piece piece) {
    player_.piece.reset();
    player_.fallDue = never;
    // Each piece needs a fresh press, so that a held key can't bury the player.
    player_.softDropDue = never;
    if (piece.box.y >= atSpawn(rules_, piece).box.y) {
        endGame(piece);
        return;
    }

    game_.well.settle(rules_.shapeOf(piece), piece.box, piece.colour);
    const RowSet cleared = game_.well.clearFullRows();
    const std::int64_t speedBefore = speedOf(game_.tally);
    countLock(rules_, game_.tally, std::popcount(cleared));
    report({.kind = EventKind::Locked, .piece = piece, .cleared = cleared});
    // The speed creeps up with nearly every row, so only each tenth step is news.
    if (speedOf(game_.tally) / 10 > speedBefore / 10) {
        report({.kind = EventKind::SpedUp});
    }

    if (cleared != 0 && rules_.clearPauseMs > 0) {
        player_.spawnDue = game_.now + Millis(rules_.clearPauseMs);
    } else {
        spawn();
    }
}

void Pilot::endGame(const Piece& piece) {
    game_.over = true;
    report({.kind = EventKind::Over, .piece = piece});
}

void Pilot::report(GameEvent event) {
    if (log_ != nullptr) {
        event.time = game_.now;
        log_->push_back(event);
    }
}

} // namespace deepwell
