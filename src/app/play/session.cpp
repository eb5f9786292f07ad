#include "app/play/session.h"

#include <algorithm>
#include <utility>

namespace deepwell {

void Session::update(Millis now) {
    clock_.update(now);
    game_.advanceTo(clock_.time(), &events_);
}

void Session::onKey(const KeyInput& input) {
    if (input.edge == Edge::Release) {
        release({input.device, input.key});
    }
    if (!input.pressed() || !input.command || !actionOf(*input.command)) {
        return;
    }
    const Action action = *actionOf(*input.command);
    held_[{input.device, input.key}] = action;
    // A second key for a turn or a drop acts again, as when rolling from one finger to the next.
    if (action != Action::Left && action != Action::Right) {
        game_.apply(action, Edge::Release, &events_);
    }
    game_.apply(action, Edge::Press, &events_);
}

void Session::release(Finger finger) {
    const auto released = held_.extract(finger);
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
    clock_.stop();
}

void Session::resume(Millis now, const Settings& settings) {
    game_.setHandling(settings.handling);
    clock_.start(now, settings.gameSpeed);
    slowest_ = std::min(slowest_, settings.gameSpeed);
}

EventLog Session::takeEvents() {
    return std::exchange(events_, {});
}

Millis Session::nextDue() const {
    return clock_.when(game_.nextDue());
}

} // namespace deepwell
