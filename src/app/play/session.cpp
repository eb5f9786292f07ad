#include "app/play/session.h"
#include <algorithm>
#include <utility>

namespace deepwell {

Session::Session(Recording recording) : recording_(std::move(recording)), clock_(game().now()) {
    releaseAll();
}

void Session::update(Millis now) {
    clock_.update(now);
    recording_.advanceTo(clock_.time(), &events_);
}

void Session::onKey(const KeyInput& input) {
    const Finger finger{input.device, input.key};
    if (input.edge == Edge::Release) {
        const auto released = held_.extract(finger);
        if (released &&
            std::ranges::none_of(held_, [&](const auto& other) { return other.second == released.mapped(); })) {
            apply(released.mapped(), Edge::Release);
        }
    } else if (const std::optional<Action> action = input.command ? actionOf(*input.command) : std::nullopt) {
        held_[finger] = *action;
        // A second key for a turn or a drop acts again, as when rolling from one finger to the next.
        if (action != Action::Left && action != Action::Right) {
            apply(*action, Edge::Release);
        }
        apply(*action, Edge::Press);
    }
}

void Session::releaseAll() {
    // The overruled direction goes first, or it would take over for an instant and could slide the piece.
    apply(game().player().autoShift.direction() < 0 ? Action::Right : Action::Left, Edge::Release);
    for (int action = 0; action < actionCount; ++action) {
        apply(static_cast<Action>(action), Edge::Release);
    }
    held_.clear();
}

void Session::pause() {
    releaseAll();
    clock_.stop();
}

void Session::resume(Millis now, const Settings& settings) {
    recording_.feed(settings.handling);
    clock_.start(now, settings.gameSpeed);
    credits().speed = std::min(credits().speed, settings.gameSpeed);
}

} // namespace deepwell
