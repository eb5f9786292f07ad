#include "app/controls/seating.h"
#include <algorithm>
#include <utility>

namespace deepwell {

std::optional<Controller> controllerOf(const Settings& settings, int device, Key key) {
    if (device != keyboard) {
        return Controller{device};
    }
    const auto* half =
        std::ranges::find_if(settings.halves, [key](const Bindings& keys) { return keys.commandOf(key).has_value(); });
    return half == settings.halves.end()
               ? std::nullopt
               : std::optional(Controller{keyboard, static_cast<int>(half - settings.halves.begin())});
}

std::optional<int> Seating::seatOf(const Controller& controller) const {
    return controllers[0] == controller   ? std::optional(0)
           : controllers[1] == controller ? std::optional(1)
                                          : std::nullopt;
}

const Bindings& Seating::bindingsOf(const Settings& settings, int seat) const {
    const Controller own = controllers[seat].value_or(Controller());
    const std::optional<Controller>& other = controllers[1 - seat];
    return own.device != keyboard               ? settings.buttons
           : other && other->device != keyboard ? settings.keys
                                                : settings.halves[own.half];
}

std::pair<int, KeyInput> Seating::route(const Settings& settings, KeyInput input) const {
    if (!full()) {
        return {0, input};
    }
    for (int seat = 0; seat < mostSeats; ++seat) {
        if (controllers[seat]->device != input.device) {
            continue;
        }
        if (input.device != keyboard) {
            return {seat, input};
        }
        if (const std::optional<Command> command = bindingsOf(settings, seat).commandOf(input.key);
            command && !input.repeat && input.key != Key::Escape) {
            input.command = command;
            return {seat, input};
        }
    }
    // Restart is next to the left player's keys, where a slip would end the other's game too.
    input.command = input.command == Command::Pause ? input.command : std::nullopt;
    return {0, input};
}

} // namespace deepwell
