#pragma once

#include "screens/app.h"
#include "sdl/picture/painter.h"
#include "sdl/window.h"

#include <map>
#include <optional>
#include <vector>

namespace deepwell::inline sdl {

/// Sleeps until an event arrives or something is due, advances the game, applies the event, and draws at once.
class MainLoop {
public:
    MainLoop(App& app, Window& window, Painter& painter) : app_(app), window_(window), painter_(painter) {}

    void run();
    /// Starts SDL's search for gamepads, with the mappings in the player's folder.
    void lookForPads();
    /// Returns when an event has arrived or something is due.
    void sleep() const;
    /// Runs one turn of the loop without sleeping: it takes the events, advances the app and draws.
    void step();

private:
    [[nodiscard]] Millis now() const { return Millis(SDL_GetTicks64() - startTicks_); }
    void sleepUntil(Millis due) const;
    bool takeEvents();
    [[nodiscard]] bool wokeFromSuspend();
    void dispatch(const SDL_Event& event);
    void onKeyEvent(const SDL_KeyboardEvent& event);
    void onPadEvent(const SDL_Event& event);
    void onMouseEvent(const SDL_Event& event);
    void onMouse(MouseEvent::Kind kind, Point inWindow, bool doubled = false);
    void onWindowEvent(const SDL_WindowEvent& event);
    void draw();

    App& app_;
    Window& window_;
    Painter& painter_;
    /// The events that the app has yet to be given.
    std::vector<InputEvent> waiting_;
    /// What each key was when it was last pressed, since the layout may change before its release.
    std::map<SDL_Scancode, Key> pressedAs_;
    /// Until this time a gamepad counts as being in use, and is polled more often.
    Millis padInUseUntil_{};
    Point pointer_;
    /// Whether the app is in the middle of a step, and so must not be entered again.
    bool advancing_ = false;
    Uint64 startTicks_ = SDL_GetTicks64();
    /// How far the calendar's clock was ahead of SDL's when last looked at.
    std::optional<Millis> calendarLead_;
};

} // namespace deepwell::inline sdl
