#pragma once

#include "app/app.h"
#include "sdl/picture/painter.h"
#include "sdl/window.h"

#include <optional>

namespace deepwell {

/// Sleeps until an event arrives or something is due, advances the game, applies the event, and draws at once.
class MainLoop {
public:
    MainLoop(App& app, Window& window, Painter& painter) : app_(app), window_(window), painter_(painter) {}

    void run();
    /// One turn of the loop, after its sleep.
    void step();

private:
    [[nodiscard]] Millis now() const { return Millis(SDL_GetTicks64() - startTicks_); }
    void sleep() const;
    [[nodiscard]] bool wokeFromSuspend();
    void dispatch(const SDL_Event& event);
    void onMouseEvent(const SDL_Event& event);
    void onMouse(MouseEvent::Kind kind, Point inWindow);
    void onWindowEvent(const SDL_WindowEvent& event);
    void draw();

    App& app_;
    Window& window_;
    Painter& painter_;
    Point pointer_;
    Uint64 startTicks_ = SDL_GetTicks64();
    /// How far the calendar's clock was ahead of SDL's when last looked at.
    std::optional<Millis> calendarLead_;
};

} // namespace deepwell
