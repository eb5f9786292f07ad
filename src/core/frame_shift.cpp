#include "core/frame_shift.h"

namespace deepwell::inline core {

bool FrameShift::step(const FrameRules& rules, const Handling& handling, const FrameKeys& keys) {
    const int direction = keys.direction();
    switch (rules.autoShift) {
    case AutoShiftStyle::WallCharge:
        // The charge stands still while Down is held, and outlasts a release.
        return direction != 0 && !keys.held(Action::SoftDrop) &&
               stepCharge(rules, keys.fresh(Action::Left) || keys.fresh(Action::Right));
    case AutoShiftStyle::Countdown:
        charge_ = direction == 0 ? 0 : charge_;
        return direction != 0 && stepCharge(rules, keys.fresh(direction > 0 ? Action::Right : Action::Left));
    case AutoShiftStyle::Stick:
        return stepStick(direction, rules.das, rules.arr);
    case AutoShiftStyle::Handling:
        break;
    }
    return stepStick(direction, rules.clock.framesIn(Millis(handling.dasMs)),
                     rules.clock.framesIn(Millis(handling.arrMs)));
}

/// A fresh press moves the piece at once. A held key moves it when the charge reaches DAS, and then every ARR frames.
bool FrameShift::stepCharge(const FrameRules& rules, bool fresh) {
    if (!fresh && ++charge_ < rules.das) {
        return false;
    }
    charge_ = fresh ? 0 : rules.das - rules.arr;
    return true;
}

bool FrameShift::stepStick(int direction, int das, int arr) {
    charge_ = std::exchange(direction_, direction) == direction ? charge_ : 0;
    if (direction == 0) {
        return false;
    }
    const int charge = charge_++;
    return charge == 0 || (charge >= das && (charge - das) % arr == 0);
}

void FrameShift::onBlocked(const FrameRules& rules) {
    if (rules.autoShift == AutoShiftStyle::WallCharge || rules.autoShift == AutoShiftStyle::Countdown) {
        charge_ = rules.das;
    }
}

void FrameShift::stepInDelay(const FrameRules& rules, const Handling& handling, const FrameKeys& keys,
                             int framesToSpawn) {
    // During the entry delay, a stick charges only between these numbers of frames before the spawn.
    constexpr int earliest = 26;
    constexpr int latest = 2;
    if (rules.autoShift == AutoShiftStyle::Handling ||
        (rules.autoShift == AutoShiftStyle::Stick && framesToSpawn <= earliest && framesToSpawn >= latest)) {
        step(rules, handling, keys);
    }
}

} // namespace deepwell::inline core
