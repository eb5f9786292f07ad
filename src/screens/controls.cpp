#include "screens/controls.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace deepwell::inline screens {

namespace {

std::optional<MenuMove> menuMoveOf(Key key) {
    const std::map<MenuMove, std::vector<Key>> keys{
        {MenuMove::Up, {Key::Up, Key::W, Key::PadUp, Key::StickUp}},
        {MenuMove::Down, {Key::Down, Key::S, Key::PadDown, Key::StickDown}},
        {MenuMove::Left, {Key::Left, Key::A, Key::PadLeft, Key::StickLeft}},
        {MenuMove::Right, {Key::Right, Key::D, Key::PadRight, Key::StickRight}},
        {MenuMove::Confirm, {Key::Enter, Key::KeypadEnter, Key::PadA, Key::PadStart}},
        {MenuMove::Back, {Key::Escape, Key::PadB}},
    };
    const auto found =
        std::ranges::find_if(keys, [key](const auto& move) { return std::ranges::count(move.second, key) > 0; });
    return found == keys.end() ? std::nullopt : std::optional(found->first);
}

/// How far the stick or a trigger is pushed towards this key, in per cent; none for a key that is a button.
std::optional<int> pushOn(Key key, const AxesEvent& axes) {
    switch (key) {
    case Key::StickLeft:
        return -axes.stick.x;
    case Key::StickRight:
        return axes.stick.x;
    case Key::StickUp:
        return -axes.stick.y;
    case Key::StickDown:
        return axes.stick.y;
    case Key::PadLeftTrigger:
        return axes.leftTrigger;
    case Key::PadRightTrigger:
        return axes.rightTrigger;
    default:
        return std::nullopt;
    }
}

} // namespace

bool isFixedMenuKey(Key key) {
    return key > Key::Z && menuMoveOf(key);
}

std::optional<KeyInput> Controls::interpret(const KeyEvent& event, Millis now, bool chordsFirst) {
    const bool press = event.edge == Edge::Press;
    if (press ? !down_.emplace(event.device, event.key).second : down_.erase({event.device, event.key}) == 0) {
        return std::nullopt;
    }
    if (press) {
        stopRepeating();
    } else {
        stopHolding(event.device, event.key);
    }
    KeyInput input{event.key, event.edge, event.device};
    input.chord = press && !onPad(event.key) &&
                  (makesChords(Key::LeftCtrl, chordsFirst) || makesChords(Key::RightCtrl, chordsFirst));
    if (!input.chord) {
        input.command = commandOf(event);
        input.menuMove = menuMoveOf(event.key);
    }
    if (input.vertical() != 0 || input.horizontal() != 0) {
        repeated_ = {
            .key = input.key, .edge = Edge::Press, .device = input.device, .menuMove = input.menuMove, .repeat = true};
        repeats_ = 0;
        repeatDue_ = now + Millis(350);
    }
    if (press) {
        held_.push_back(input);
    }
    return input;
}

void Controls::stopHolding(int device, Key key) {
    std::erase_if(held_, [=](const KeyInput& each) { return each.device == device && each.key == key; });
    if (key == repeated_.key) {
        stopRepeating();
    }
}

bool Controls::releases(const InputEvent& event, const KeyInput& held) const {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        return key->edge == Edge::Release && key->device == held.device && key->key == held.key;
    }
    if (const auto* pad = std::get_if<PadEvent>(&event)) {
        return !pad->plugged && pad->device == held.device;
    }
    const auto* axes = std::get_if<AxesEvent>(&event);
    return axes != nullptr && axes->device == held.device && letsGo(*axes, held.key);
}

bool Controls::letsGo(const AxesEvent& axes, Key key) const {
    // A direction is released nearer the middle than it is pressed, so that a stick at the edge of its dead zone
    // doesn't chatter.
    const std::optional<int> push = pushOn(key, axes);
    return push && *push * 4 < settings_.deadZone * 3;
}

bool Controls::isAltEnter(const KeyInput& input, bool playing) const {
    const auto modifies = [&](Key alt) {
        const bool bound = settings_.keys.commandOf(alt) ||
                           std::ranges::any_of(settings_.halves,
                                               [alt](const Bindings& half) { return half.commandOf(alt).has_value(); });
        return isDown(keyboard, alt) && !(playing && bound);
    };
    return input.pressed() && (input.key == Key::Enter || input.key == Key::KeypadEnter) &&
           (modifies(Key::LeftAlt) || modifies(Key::RightAlt));
}

bool Controls::makesChords(Key key, bool chordsFirst) const {
    return isDown(keyboard, key) && (chordsFirst || !settings_.keys.commandOf(key));
}

std::optional<Command> Controls::commandOf(const KeyEvent& event) const {
    if (event.key == Key::Escape || (event.key == Key::PadStart && settings_.buttons.keysFor(Command::Pause).empty())) {
        return Command::Pause;
    }
    const std::optional<Command> command = (onPad(event.key) ? settings_.buttons : settings_.keys).commandOf(event.key);
    // A thumb that rolls on the D-pad from a side onto a diagonal is not asking for a hard drop.
    const bool diagonal = (event.key == Key::PadUp || event.key == Key::PadDown) &&
                          (isDown(event.device, Key::PadLeft) || isDown(event.device, Key::PadRight));
    return command == Command::HardDrop && diagonal ? std::nullopt : command;
}

std::vector<KeyEvent> Controls::keysOf(const AxesEvent& axes) {
    std::vector<KeyEvent> events;
    const auto follow = [&](Key key, bool aimed) {
        const bool down = isDown(axes.device, key);
        if (down ? letsGo(axes, key) : pushOn(key, axes) >= settings_.deadZone && aimed) {
            events.push_back({key, down ? Edge::Release : Edge::Press, axes.device});
        }
    };
    const auto [x, y] = axes.stick;
    if (std::abs(x) >= settings_.deadZone) {
        swung_.insert(axes.device);
    } else if (std::hypot(x, y) < settings_.deadZone) {
        swung_.erase(axes.device);
    }
    // A hard drop can't be taken back, so it needs a push that is nearly straight, and from the middle.
    const bool straight = std::abs(x) * 2 < std::abs(y) && !swung_.contains(axes.device);
    const auto aimedAt = [&](Key key) {
        return settings_.buttons.commandOf(key) == Command::HardDrop ? straight : std::abs(y) > std::abs(x);
    };
    follow(Key::StickLeft, std::abs(x) >= std::abs(y));
    follow(Key::StickRight, std::abs(x) >= std::abs(y));
    follow(Key::StickUp, aimedAt(Key::StickUp));
    follow(Key::StickDown, aimedAt(Key::StickDown));
    follow(Key::PadLeftTrigger, true);
    follow(Key::PadRightTrigger, true);
    return events;
}

std::vector<KeyEvent> Controls::releasesOf(int device) const {
    std::vector<KeyEvent> events;
    for (const auto& [holder, key] : down_) {
        if (holder == device) {
            events.push_back({key, Edge::Release, device});
        }
    }
    return events;
}

void Controls::forgetKeyboard() {
    std::erase_if(down_, [](const auto& each) { return each.first == keyboard; });
    std::erase_if(held_, [](const KeyInput& each) { return each.device == keyboard; });
    stopRepeating();
}

KeyInput Controls::repeat(Millis now) {
    const bool longSlide = ++repeats_ > 10 && repeated_.horizontal() != 0;
    repeatDue_ = now + Millis(longSlide ? 25 : 80);
    return repeated_;
}

} // namespace deepwell::inline screens
