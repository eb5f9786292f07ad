#include "core/frame_controller.h"

namespace deepwell::inline core {

void FrameController::run() {
    memory_.keys.read(player_.keysDown, rules_.autoShift == AutoShiftStyle::Stick);
    memory_.dropArmed = memory_.dropArmed || keys_.freshDownAlone();
    if (!player_.piece) {
        waitForSpawn();
        return;
    }
    // A piece that the game starts with obeys keys from frame 0, like one that entered on frame -1.
    if (frame_ < 0) {
        return;
    }
    if (keys_.fresh(Action::Hold) && !player_.holdUsed) {
        piece_.hold();
        fallOnEntry();
        return;
    }
    if (rules_.turnFirst) {
        turn();
        shift();
    } else {
        shift();
        turn();
    }
    if (keys_.fresh(Action::HardDrop)) {
        memory_.dropArmed = false;
        piece_.hardDrop();
    } else {
        drop();
    }
}

void FrameController::waitForSpawn() {
    if (player_.spawnDue > game_.now) {
        memory_.shift.stepInDelay(rules_, player_.handling, keys_, rules_.clock.frameAt(player_.spawnDue) - frame_);
        return;
    }
    memory_.dropArmed = memory_.dropArmed && !memory_.lastLockCleared;
    piece_.spawn(rules_.initialRotation ? quarterTurn(keys_.held(Action::TurnCw), keys_.held(Action::TurnCcw))
                                        : std::nullopt);
    fallOnEntry();
}

void FrameController::fallOnEntry() {
    if (player_.piece && fallsByFraction()) {
        fall(rowsDue());
    }
}

std::optional<Turn> FrameController::quarterTurn(bool clockwise, bool counterClockwise) const {
    if (clockwise && (!counterClockwise || rules_.bothTurns == BothTurns::Clockwise)) {
        return Turn::Clockwise;
    }
    return counterClockwise ? std::optional(Turn::CounterClockwise) : std::nullopt;
}

void FrameController::turn() {
    if (const auto way = quarterTurn(keys_.fresh(Action::TurnCw), keys_.fresh(Action::TurnCcw))) {
        piece_.turn(*way);
    } else if (keys_.fresh(Action::TurnHalf)) {
        piece_.turn(Turn::Half);
    }
}

void FrameController::shift() {
    if (memory_.shift.step(rules_, player_.handling, keys_) && !piece_.shift(keys_.direction())) {
        memory_.shift.onBlocked(rules_);
    }
}

void FrameController::drop() {
    memory_.openingSkipped = memory_.openingSkipped || keys_.fresh(Action::SoftDrop);
    if (!memory_.openingSkipped && frame_ < rules_.opening) {
        counts_.gravity += fallsByFraction() ? 0 : 1;
        return;
    }
    const Push push = softDrop();
    const bool fell = fall(push == Push::None ? rowsDue() : push == Push::Down ? 1 : 0);
    if (!game_.mode->hasGravity() && push == Push::Down && !fell) {
        --counts_.pushes; // Nothing locks the piece here, so pushing against the floor could score for ever.
    }
    if (!game_.mode->hasGravity() || !piece_.resting()) {
        return;
    }
    if (rules_.lockDelay > 0) {
        rest();
    } else if (!fell) {
        lock();
    }
}

FrameController::Push FrameController::softDrop() {
    if (game_.rules->softDrop != SoftDrop::Locking) {
        return game_.rules->softDrop == SoftDrop::Beat ? beatSoftDrop() : armedSoftDrop();
    }
    counts_.pushes += keys_.downAlone() ? 1 : 0;
    if (!keys_.downAlone() || (fallsByFraction() && game_.gravityPerFrame >= wholeRow && game_.mode->hasGravity())) {
        return Push::None;
    }
    counts_.gravity = 0;
    return Push::Down;
}

/// After a fresh press of Down, the piece is pushed down a row every `softDrop` frames. Gravity goes on in between.
FrameController::Push FrameController::beatSoftDrop() {
    if (!counts_.beat) {
        counts_.beat = keys_.freshDownAlone() ? std::optional(0) : std::nullopt;
    } else if (!keys_.downAlone()) {
        counts_.beat.reset();
        counts_.pushes = 0;
    } else if (++*counts_.beat % rules_.softDrop == 0) {
        ++counts_.pushes;
        counts_.gravity = 0;
        return Push::Down;
    }
    return Push::None;
}

/// While Down is held, the piece is pushed down a row every `softDrop` frames and gravity stands still. After a lock,
/// Down has to be pressed afresh to arm the soft drop again.
FrameController::Push FrameController::armedSoftDrop() {
    const bool due = !counts_.beat || ++*counts_.beat >= rules_.softDrop;
    if (!keys_.downAlone() || !memory_.dropArmed) {
        counts_.pushes = 0;
        return Push::None;
    }
    if (due) {
        counts_.beat = 0;
        ++counts_.pushes;
    }
    return due ? Push::Down : Push::Wait;
}

int FrameController::rowsDue() {
    if (!game_.mode->hasGravity()) {
        return 0;
    }
    if (fallsByFraction()) {
        const int sum = counts_.gravity + game_.gravityPerFrame;
        counts_.gravity = sum % wholeRow;
        return sum / wholeRow;
    }
    if (++counts_.gravity < game_.gravityPerFrame) {
        return 0;
    }
    counts_.gravity = 0;
    return 1;
}

bool FrameController::fall(int rows) {
    for (int row = 0; row < rows; ++row) {
        if (!piece_.descend()) {
            if (!piece_.resting()) {
                piece_.fallWithHookedPieces();
            }
            return row > 0;
        }
        counts_.rest = 0;
    }
    return true;
}

void FrameController::rest() {
    counts_.gravity = fallsByFraction() ? game_.gravityPerFrame % wholeRow : counts_.gravity;
    if (++counts_.rest >= rules_.lockDelay || (game_.rules->softDrop == SoftDrop::Locking && keys_.downAlone())) {
        lock();
    }
}

void FrameController::lock() {
    memory_.dropArmed = false;
    piece_.lock();
}

} // namespace deepwell::inline core
