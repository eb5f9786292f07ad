#include "core/referee.h"

#include "core/movement.h"

#include <bit>

namespace deepwell {

bool Referee::settle(const Piece& piece, Spin spin) {
    if (rules_.topOut == TopOut::NoFall && !game_.mode.sandbox && piece.box.y >= atSpawn(rules_, piece).box.y) {
        end(Ending::ToppedOut, piece);
        return false;
    }
    game_.well.settle(rules_.shapeOf(piece), piece.box, piece.colour);
    const RowSet cleared = game_.well.clearFullRows();
    game_.garbage.onClear(cleared);

    const Tally before = game_.tally;
    const bool perfect = cleared != 0 && game_.well.stackHeight() == 0;
    const Clear clear = countLock(rules_, game_.tally, {std::popcount(cleared), spin, perfect});
    report({.kind = EventKind::Locked, .piece = piece, .cleared = cleared, .clear = clear});
    if (game_.mode.speedsUp) {
        speedUp(before);
    }

    if (goalReached()) {
        end(Ending::GoalReached);
    } else if (!game_.mode.sandbox && toppedOut(piece, cleared)) {
        end(Ending::ToppedOut);
    }
    return cleared != 0;
}

std::optional<Piece> Referee::admit(const Piece& piece) {
    std::optional<Piece> entering = spawned(rules_, game_.well, piece);
    while (!entering && game_.mode.sandbox) {
        game_.well.sink();
        entering = spawned(rules_, game_.well, piece);
    }
    if (!entering) {
        end(Ending::ToppedOut, atSpawn(rules_, piece));
    }
    return entering;
}

void Referee::raiseGarbage() {
    const bool hadRoom = game_.garbage.raise(game_.well);
    report({.kind = EventKind::GarbageRose});
    std::optional<Piece>& piece = game_.player.piece;
    const std::optional<Piece> pushed = piece ? lifted(rules_, game_.well, *piece) : std::nullopt;
    if (!hadRoom || (piece && !pushed)) {
        end(Ending::ToppedOut, piece);
    } else {
        piece = pushed;
        game_.player.flight.lockDelay.onRise();
    }
}

void Referee::end(Ending ending, std::optional<Piece> culprit) {
    game_.ending = ending;
    game_.player.piece.reset();
    game_.player.flight = {};
    report({.kind = EventKind::Over, .piece = culprit});
}

void Referee::report(GameEvent event) {
    if (log_ != nullptr) {
        event.time = game_.now;
        log_->push_back(event);
    }
}

void Referee::speedUp(const Tally& before) {
    game_.rowTime = rowTime(rules_, game_.tally);
    // A speed that follows the score creeps up with nearly every row, so only each tenth step is news.
    if (rules_.gravity == Gravity::Score ? speedOf(game_.tally) / 10 > speedOf(before) / 10
                                         : game_.tally.level > before.level) {
        report({.kind = EventKind::SpedUp});
    }
}

bool Referee::goalReached() const {
    const Mode& mode = game_.mode;
    return (mode.lineGoal > 0 && game_.tally.lines >= mode.lineGoal) ||
           (mode.rowsToDig > 0 && game_.garbage.rowsLeft() == 0);
}

bool Referee::toppedOut(const Piece& locked, RowSet cleared) const {
    if (rules_.topOut == TopOut::TopRow) {
        return game_.well.stackHeight() >= rules_.height;
    }
    return rules_.topOut == TopOut::LockOut && cleared == 0 && lowestRowOf(rules_, locked) >= rules_.height;
}

} // namespace deepwell
