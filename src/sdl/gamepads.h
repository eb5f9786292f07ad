#pragma once

#include "ports/input.h"
#include "sdl/support/handles.h"

#include <optional>
#include <string>
#include <vector>

namespace deepwell::inline sdl {

/// The gamepads that are plugged in. Each keeps its device number if it is pulled out and comes back.
class Gamepads {
public:
    /// Starts SDL's search for gamepads. That can take a while, so call it after the first frame is shown. If it fails,
    /// the game goes on without gamepads.
    static void startLooking();

    /// Turns an SDL event into input events. The list is empty for an event that isn't about a gamepad.
    std::vector<InputEvent> translate(const SDL_Event& event);

    void rumble(int device, Millis length);

private:
    /// Slot 0 holds device 1, and so on. Its `pad` is null while the gamepad is pulled out.
    struct Slot {
        Owned<SDL_GameController, SDL_GameControllerClose> pad;
        SDL_JoystickID instance = -1;
        /// The model of the pad that was last here.
        std::string model;
    };

    std::vector<InputEvent> plugIn(int index);
    [[nodiscard]] std::vector<InputEvent> buttonEvents(int device, int button, Edge edge) const;
    [[nodiscard]] std::optional<int> deviceOf(SDL_JoystickID instance) const;
    [[nodiscard]] AxesEvent axesOf(int device) const;

    std::vector<Slot> slots_;
};

} // namespace deepwell::inline sdl
