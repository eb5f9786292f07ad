#include "core/well_controller.h"

#include "core/levels.h"
#include "core/top_out.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <span>

namespace deepwell::inline core {

bool WellController::settle(const Piece& piece, const PieceMotion& motion) {
    assert(!over() && (entersOnTheStack(rules_) || fits(rules_, game_.well, piece)));
    const Mode& mode = *game_.mode;
    if (!mode.sandbox && topsOutUnfallen(rules_, piece.box.y, motion.spawnRow)) {
        end(Ending::ToppedOut, piece);
        return false;
    }
    const bool overlaps = rules_.topOut == TopOut::Overlap && !fits(rules_, game_.well, piece);
    const bool unmoved = rules_.topOut == TopOut::TwoStrikes && piece.box == entryOf({piece.kind}).box;
    game_.strikes += unmoved ? 1 : 0;
    if (!mode.sandbox && (overlaps || game_.strikes == 2)) {
        // This piece counts as played, although it is never written into the well and logs no Locked event.
        // Replays store the count of pieces and are checked against it, so a change needs a new engine version.
        ++game_.tally.pieces;
        end(Ending::ToppedOut, piece);
        return false;
    }
    writeCells(piece);
    const RowSet cleared = game_.well.clearFullRows();
    game_.garbage.onClear(cleared);

    const Tally before = game_.tally;
    const bool perfect = cleared != 0 && game_.well.stackHeight() == 0;
    const Clear clear = scoreLock({std::popcount(cleared), motion.spin, perfect}, motion.frames.pushes);
    report({.kind = EventKind::Locked, .piece = piece, .cleared = cleared, .clear = clear});
    game_.progress.onLock(mode.goal, rules_, piece, clear, cleared);
    followLevel(before);

    if ((game_.goalRemaining() == 0 && !game_.progress.failed()) ||
        (hasFinishedLevels() && game_.creditsEnd == never)) {
        end(Ending::GoalReached);
    } else if (const int lowest = lowestRowOf(rules_, piece);
               !mode.sandbox && (topsOutAfterLock(rules_, lowest, clear.rows, game_.well.stackHeight()) ||
                                 (rules_.aboveRim == AboveRim::Vanish && lowest >= rules_.height))) {
        // A piece that vanishes whole leaves nothing to block the next, so such a game could otherwise never end.
        end(Ending::ToppedOut);
    } else if (game_.tally.pieces == mode.limits.pieces || game_.progress.failed()) {
        end(Ending::LimitReached);
    } else if (game_.seats() > 1) {
        refitPieces(clear.rows);
    }
    if (mode.isVersus() && !over()) {
        exchangeGarbage(clear);
    }
    for (int rows = game_.progress.takeRowsToFeed(game_.garbage); rows > 0 && !over(); --rows) {
        raiseGarbage();
    }
    return cleared != 0;
}

void WellController::writeCells(const Piece& piece) {
    for (const Point cell : rules_.shapeOf(piece).cells()) {
        if (const Point at = piece.box + cell; at.y < rules_.height || rules_.aboveRim == AboveRim::Stay) {
            game_.well.set(at, piece.colour);
        }
    }
}

Clear WellController::scoreLock(const Clear& clear, int pushes) {
    const std::int64_t score = game_.tally.score;
    const Clear counted = countLock(rules_, game_.tally, clear, pushes);
    // Play goes on during the credits, but the score is final.
    game_.tally.score = game_.creditsEnd == never ? game_.tally.score : score;
    return counted;
}

/// The last section is the end of a game that has no other goal and is played for points.
bool WellController::hasFinishedLevels() const {
    const Mode& mode = *game_.mode;
    return rules_.levelBy == LevelBy::Sections && game_.tally.level >= rules_.maxLevel &&
           mode.goal.kind == Goal::Kind::None && mode.measure == Measure::Score && !mode.sandbox;
}

Piece WellController::deal() {
    Player& player = game_.players[seat_];
    const Piece piece = player.queue.deal(rules_);
    ++player.dealt.ofKind[piece.kind];
    player.dealt.drought = rules_.pieces[piece.kind].isStraight() ? 0 : player.dealt.drought + 1;
    if (player.piecesLocked > 0 && rules_.levelBy == LevelBy::Sections) {
        const Tally before = game_.tally;
        game_.tally.level = levelAfterSpawn(rules_, before.level);
        followLevel(before);
    }
    return piece;
}

/// Moves each piece in play out of a stack that has just shifted. The rows above a clear come down, and take a piece
/// under them along; otherwise the piece is lifted. The lowest piece goes first, so that it can lift those above it.
void WellController::refitPieces(int rowsCleared) {
    std::array<std::optional<Piece>*, mostSeats> pieces{};
    std::size_t count = 0;
    for (Player& player : game_.players) {
        if (player.piece) {
            pieces.at(count++) = &player.piece;
        }
    }
    const auto rowOf = [this](const std::optional<Piece>* piece) { return lowestRowOf(rules_, **piece); };
    Well taken = game_.well;
    for (std::span waiting = std::span(pieces).first(count); !waiting.empty(); waiting = waiting.subspan(1)) {
        std::iter_swap(waiting.begin(), std::ranges::min_element(waiting, {}, rowOf));
        std::optional<Piece>& piece = *waiting.front();
        std::optional<Piece> moved;
        for (int down = 0; !moved && down <= rowsCleared; ++down) {
            moved = shifted(rules_, taken, *piece, {0, -down});
        }
        moved = moved ? moved : lifted(rules_, taken, *piece);
        if (!moved) {
            end(Ending::ToppedOut, piece);
            return;
        }
        piece = moved;
        taken.settle(rules_.shapeOf(*piece), piece->box, greyCell);
    }
}

void WellController::exchangeGarbage(const Clear& clear) {
    GarbageQueue& queue = game_.garbageQueue;
    queue.attack(attackOf(rules_, clear));
    for (int rows = queue.entering(rules_, clear.rows, game_.now); rows > 0 && !over(); --rows) {
        raiseGarbage(queue.enterRow(rules_));
    }
}

const Well& WellController::withOtherPieces() {
    scratch_ = game_.well;
    for (int seat = 0; seat < game_.seats(); ++seat) {
        if (const std::optional<Piece>& other = game_.players[seat].piece; other && seat != seat_) {
            scratch_->settle(rules_.shapeOf(*other), other->box, greyCell);
        }
    }
    return *scratch_;
}

bool WellController::spawnMustWait(const Piece& piece) {
    return game_.seats() > 1 && !admitted(rules_, obstacles(), entryOf(piece)) &&
           admitted(rules_, game_.well, entryOf(piece));
}

std::optional<Piece> WellController::placeAtSpawn(const Piece& piece, std::optional<Turn> initialTurn) {
    if (Piece turned = entryOf(piece); initialTurn) {
        turned.state = stateAfter(rules_.pieces[piece.kind], piece.state, *initialTurn);
        if (fits(rules_, obstacles(), turned)) {
            return turned;
        }
    }
    std::optional<Piece> entering = admitted(rules_, obstacles(), entryOf(piece));
    while (!entering && game_.mode->sandbox) {
        game_.well.sink();
        entering = admitted(rules_, game_.well, entryOf(piece));
    }
    if (!entering && entersOnTheStack(rules_) && game_.seats() == 1) {
        return entryOf(piece);
    }
    if (!entering) {
        end(Ending::ToppedOut, entryOf(piece));
    }
    return entering;
}

void WellController::raiseGarbage(std::optional<int> hole) {
    const bool hadRoom = hole ? game_.garbage.raise(game_.well, *hole) : game_.garbage.raise(game_.well);
    report({.kind = EventKind::GarbageRose});
    game_.progress.onRise();
    if (!hadRoom) {
        end(Ending::ToppedOut, game_.players[seat_].piece);
        return;
    }
    refitPieces(0);
    for (Player& player : game_.players) {
        player.motion.lockDelay.onRise();
    }
}

void WellController::end(Ending ending, std::optional<Piece> culprit) {
    assert(ending != Ending::None);
    // A game that has come as far as the credits is won, however it ends.
    game_.ending = game_.creditsEnd == never ? ending : Ending::GoalReached;
    for (Player& player : game_.players) {
        player.piece.reset();
        player.motion = {};
    }
    report({.kind = EventKind::Over, .piece = culprit});
}

void WellController::report(GameEvent event) {
    if (log_ != nullptr) {
        event.time = game_.now;
        event.seat = seat_;
        log_->push_back(event);
    }
}

void WellController::followLevel(const Tally& before) {
    if (game_.tally.level > before.level) {
        game_.grading.onLevel(rules_, before.level, game_.tally, game_.now);
        if (hasFinishedLevels() && game_.grading.hasTopGrade(rules_) && rules_.hasFrameClock() &&
            rules_.creditsFrames > 0) {
            game_.creditsEnd = rules_.frames.clock.after(game_.now, rules_.creditsFrames);
        }
    }
    if (!game_.mode->speedsUp) {
        return;
    }
    game_.updateGravity();
    // A speed that follows the score creeps up with nearly every row, so only every tenth step is reported.
    if (rules_.gravity == Gravity::Score ? speedOf(rules_, game_.tally) / 10 > speedOf(rules_, before) / 10
                                         : sectionOf(rules_, game_.tally.level) > sectionOf(rules_, before.level)) {
        report({.kind = EventKind::SpedUp});
    }
}

} // namespace deepwell::inline core
