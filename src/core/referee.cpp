#include "core/referee.h"

#include <algorithm>
#include <bit>

namespace deepwell {

bool Referee::settle(const Piece& piece, const Flight& flight) {
    if (rules_.topOut == TopOut::NoFall && !game_.mode.sandbox && piece.box.y >= flight.spawnRow) {
        end(Ending::ToppedOut, piece);
        return false;
    }
    game_.well.settle(rules_.shapeOf(piece), piece.box, piece.colour);
    const RowSet cleared = game_.well.clearFullRows();
    game_.garbage.onClear(cleared);

    const Tally before = game_.tally;
    const bool perfect = cleared != 0 && game_.well.stackHeight() == 0;
    const Clear clear = countLock(rules_, game_.tally, {std::popcount(cleared), flight.spin, perfect});
    report({.kind = EventKind::Locked, .piece = piece, .cleared = cleared, .clear = clear});
    if (game_.mode.speedsUp) {
        speedUp(before);
    }

    if (goalReached()) {
        end(Ending::GoalReached);
    } else if (!game_.mode.sandbox && toppedOut(piece, cleared)) {
        end(Ending::ToppedOut);
    } else if (game_.partner) {
        makeRoomForPartner(clear.rows);
    } else if (game_.mode.company == Company::TwoWells) {
        exchangeFire(clear);
    }
    return cleared != 0;
}

/// The rows above a clear come down, perhaps onto the partner's piece, which then comes down with them.
void Referee::makeRoomForPartner(int rowsCleared) {
    std::optional<Piece>& piece = game_.at(1 - seat_).piece;
    for (int down = 0; piece && down <= rowsCleared; ++down) {
        if (const auto free = shifted(rules_, game_.well, *piece, {0, -down})) {
            piece = free;
            return;
        }
    }
    if (piece) {
        piece = lifted(rules_, game_.well, *piece);
        if (!piece) {
            end(Ending::ToppedOut);
        }
    }
}

void Referee::exchangeFire(const Clear& clear) {
    constexpr int mostRowsAtOnce = 10;
    game_.crossfire.attack(attackOf(rules_, clear));
    for (int rows = clear.rows > 0 ? 0 : std::min(mostRowsAtOnce, game_.crossfire.waiting()); rows > 0 && !over();
         --rows) {
        raiseGarbage(game_.crossfire.enterRow());
    }
}

const Well& Referee::withPartner() {
    scratch_ = game_.well;
    if (const std::optional<Piece>& other = game_.at(1 - seat_).piece) {
        scratch_->settle(rules_.shapeOf(*other), other->box, greyCell);
    }
    return *scratch_;
}

bool Referee::partnerBlocks(const Piece& piece) {
    return game_.partner && !admitted(rules_, obstacles(), entryOf(piece)) &&
           admitted(rules_, game_.well, entryOf(piece));
}

std::optional<Piece> Referee::admit(const Piece& piece) {
    std::optional<Piece> entering = admitted(rules_, obstacles(), entryOf(piece));
    while (!entering && game_.mode.sandbox) {
        game_.well.sink();
        entering = admitted(rules_, game_.well, entryOf(piece));
    }
    if (!entering) {
        end(Ending::ToppedOut, entryOf(piece));
    }
    return entering;
}

void Referee::raiseGarbage(std::optional<int> hole) {
    const bool hadRoom = hole ? game_.garbage.raise(game_.well, *hole) : game_.garbage.raise(game_.well);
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
    for (int seat = 0; seat < game_.seats(); ++seat) {
        game_.at(seat).piece.reset();
        game_.at(seat).flight = {};
    }
    report({.kind = EventKind::Over, .piece = culprit});
}

void Referee::report(GameEvent event) {
    if (log_ != nullptr) {
        event.time = game_.now;
        event.seat = seat_;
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
