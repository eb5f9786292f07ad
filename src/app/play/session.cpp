#include "app/play/session.h"

#include <algorithm>
#include <utility>

namespace deepwell {

void Session::update(Millis now) {
    if (!paused_) {
        elapsed_ = now - origin_;
        game_.advanceTo(elapsed_, &events_);
    }
}

void Session::press(Key key, Action action) {
    held_[key] = action;
    // A second key for a turn or a drop acts again, as when rolling from one finger to the next.
    if (action != Action::Left && action != Action::Right) {
        game_.apply(action, Edge::Release, &events_);
    }
    game_.apply(action, Edge::Press, &events_);
}

void Session::release(Key key) {
    const auto released = held_.extract(key);
    if (released && std::ranges::none_of(held_, [&](const auto& other) { return other.second == released.mapped(); })) {
        game_.apply(released.mapped(), Edge::Release, &events_);
    }
}

void Session::releaseAll() {
    // The overruled direction goes first, or it would take over for an instant and could slide the piece.
    game_.apply(game_.player().autoShift.direction() < 0 ? Action::Right : Action::Left, Edge::Release, &events_);
    while (!held_.empty()) {
        release(held_.begin()->first);
    }
}

void Session::pause() {
    releaseAll();
    paused_ = true;
}

void Session::resume(Millis now) {
    origin_ = now - elapsed_;
    paused_ = false;
}

EventLog Session::takeEvents() {
    return std::exchange(events_, {});
}

Millis Session::nextDue() const {
    return paused_ || game_.nextDue() == never ? never : origin_ + game_.nextDue();
}

} // namespace deepwell
