#include "sdl/gamepads.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline sdl {

void Gamepads::startLooking() {
#ifdef _WIN32
    // Wine's XInput leaves a thread running, which crashes if SDL unloads the library on exit. Loading it once more
    // keeps it loaded.
    SDL_LoadObject("xinput1_4.dll");
#endif
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<InputEvent> Gamepads::translate(const SDL_Event& event) {
    // SDL's event for a new controller leaves out the pads that only the player's own mappings describe.
    if (event.type == SDL_JOYDEVICEADDED) {
        return plugIn(event.jdevice.which); // Here `which` is an index; in all the others it is an instance.
    }
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        if (const auto device = deviceOf(event.cdevice.which)) {
            slots_[*device - 1].pad.reset();
            slots_[*device - 1].instance = -1;
            return {PadEvent{*device, false}};
        }
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (const auto device = deviceOf(event.cbutton.which)) {
            return buttonEvents(*device, event.cbutton.button,
                                event.type == SDL_CONTROLLERBUTTONDOWN ? Edge::Press : Edge::Release);
        }
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        if (const auto device = deviceOf(event.caxis.which)) {
            return {axesOf(*device)};
        }
    }
    return {};
}

std::vector<InputEvent> Gamepads::buttonEvents(int device, int button, Edge edge) const {
    const auto keyOf = [](int number) { return static_cast<Key>(static_cast<int>(Key::PadA) + number); };
    std::vector<InputEvent> events;
    // SDL reports the Up of a diagonal first, which would pass for a straight press, so the side is reported before it.
    // SDL's own event for the side is then ignored as a repeat.
    for (const auto side : {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}) {
        if (keyOf(button) == Key::PadUp && SDL_GameControllerGetButton(slots_[device - 1].pad.get(), side) != 0) {
            events.emplace_back(KeyEvent{keyOf(side), Edge::Press, device});
        }
    }
    events.emplace_back(KeyEvent{keyOf(button), edge, device});
    return events;
}

void Gamepads::rumble(int device, Millis length) {
    constexpr Uint16 strength = 0x7000;
    if (device >= 1 && device <= std::ssize(slots_) && slots_[device - 1].pad) {
        SDL_GameControllerRumble(slots_[device - 1].pad.get(), strength, strength, length.count());
    }
}

std::vector<InputEvent> Gamepads::plugIn(int index) {
    if (index < SDL_NumJoysticks() && SDL_IsGameController(index) == SDL_FALSE) {
        const char* name = SDL_JoystickNameForIndex(index);
        return {UnmappedPad{name != nullptr ? name : "?"}};
    }
    Slot filled{.instance = SDL_JoystickGetDeviceInstanceID(index)};
    filled.pad.reset(SDL_GameControllerOpen(index));
    if (!filled.pad || deviceOf(filled.instance)) {
        return {};
    }
    const SDL_JoystickGUID guid = SDL_JoystickGetDeviceGUID(index);
    filled.model.assign(std::begin(guid.data), std::end(guid.data));
    auto slot = std::ranges::find_if(slots_, [&](const Slot& each) { return !each.pad && each.model == filled.model; });
    if (slot == slots_.end()) {
        slot = std::ranges::find_if(slots_, [](const Slot& each) { return !each.pad; });
    }
    if (slot == slots_.end()) {
        slot = slots_.emplace(slot);
    }
    *slot = std::move(filled);
    return {PadEvent{static_cast<int>(slot - slots_.begin()) + 1, true}};
}

std::optional<int> Gamepads::deviceOf(SDL_JoystickID instance) const {
    const auto slot = std::ranges::find(slots_, instance, &Slot::instance);
    return slot == slots_.end() ? std::nullopt : std::optional(static_cast<int>(slot - slots_.begin()) + 1);
}

AxesEvent Gamepads::axesOf(int device) const {
    // Both axes of the stick are read, and not just the event's, or a diagonal would look straight for one event.
    const auto percent = [&](SDL_GameControllerAxis axis) {
        return SDL_GameControllerGetAxis(slots_[device - 1].pad.get(), axis) * 100 / SDL_JOYSTICK_AXIS_MAX;
    };
    return {device,
            {percent(SDL_CONTROLLER_AXIS_LEFTX), percent(SDL_CONTROLLER_AXIS_LEFTY)},
            percent(SDL_CONTROLLER_AXIS_TRIGGERLEFT),
            percent(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)};
}

} // namespace deepwell::inline sdl
