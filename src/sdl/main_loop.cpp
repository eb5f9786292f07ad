#include "sdl/main_loop.h"

#include <algorithm>
#include <utility>

namespace deepwell {

void MainLoop::run() {
    window_.show();
    draw();
    Gamepads::startLooking();
    // Opening the window can take a while, which is not the player's time.
    startTicks_ = SDL_GetTicks64();
    while (!app_.done()) {
        sleep();
        step();
    }
}

void MainLoop::step() {
    if (wokeFromSuspend()) {
        app_.handle(FocusLost{});
    }
    for (SDL_Event event; !app_.done() && SDL_PollEvent(&event) != 0;) {
        app_.update(now());
        dispatch(event);
    }
    app_.update(now());
    draw();
}

bool MainLoop::wokeFromSuspend() {
    // On Linux SDL's clock stands still during a suspend, so the loop never sees itself wake late.
    const auto calendar = std::chrono::floor<Millis>(std::chrono::system_clock::now().time_since_epoch());
    const Millis lead = calendar - Millis(SDL_GetTicks64());
    return lead - std::exchange(calendarLead_, lead).value_or(lead) > std::chrono::seconds(1);
}

void MainLoop::sleep() const {
    const Millis wait = std::clamp(app_.nextDue() - now(), Millis(0), Millis(60'000));
#ifdef _WIN32
    // SDL's timed wait is only good to about 16 ms here, so the last stretch is polled.
    constexpr Millis coarseness{16};
    if (wait > coarseness) {
        SDL_WaitEventTimeout(nullptr, static_cast<int>((wait - coarseness).count()));
    }
    while (now() < app_.nextDue() && app_.nextDue() - now() <= coarseness && SDL_PollEvent(nullptr) == 0) {
        SDL_Delay(1);
    }
#else
    SDL_WaitEventTimeout(nullptr, static_cast<int>(wait.count()));
#endif
}

void MainLoop::dispatch(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat == 0) {
            app_.handle(KeyEvent{static_cast<Key>(event.key.keysym.scancode),
                                 event.type == SDL_KEYDOWN ? Edge::Press : Edge::Release});
        }
        break;
    case SDL_TEXTINPUT:
        app_.handle(TextEvent{event.text.text});
        break;
    case SDL_TEXTEDITING:
        app_.handle(TextEvent{event.edit.text, true});
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        onMouseEvent(event);
        break;
    case SDL_WINDOWEVENT:
        onWindowEvent(event.window);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        window_.presenter().invalidate(true);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        if (const Owned<char, SDL_free> name(event.drop.file); name && event.type == SDL_DROPFILE) {
            app_.handle(FileDropped{pathFromUtf8(name.get())});
        }
        break;
    case SDL_QUIT:
        app_.handle(CloseRequested{});
        break;
    default:
        for (const InputEvent& fromPad : window_.gamepads().translate(event)) {
            app_.handle(fromPad);
        }
        break;
    }
}

void MainLoop::onMouseEvent(const SDL_Event& event) {
    using Kind = MouseEvent::Kind;
    if (event.type == SDL_MOUSEMOTION) {
        onMouse(Kind::Move, {event.motion.x, event.motion.y});
    } else if (event.type == SDL_MOUSEWHEEL) {
        if (event.wheel.y != 0) {
            onMouse(event.wheel.y > 0 ? Kind::WheelUp : Kind::WheelDown, pointer_);
        }
    } else if (const SDL_MouseButtonEvent& click = event.button; event.type == SDL_MOUSEBUTTONUP) {
        onMouse(Kind::Release, {click.x, click.y});
    } else if (click.button == SDL_BUTTON_LEFT || click.button == SDL_BUTTON_RIGHT) {
        onMouse(click.button == SDL_BUTTON_LEFT ? Kind::Press : Kind::SecondPress, {click.x, click.y});
    }
}

void MainLoop::onMouse(MouseEvent::Kind kind, Point inWindow) {
    pointer_ = inWindow;
    app_.handle(MouseEvent{kind, window_.toCanvas(inWindow)});
}

void MainLoop::onWindowEvent(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
        window_.onFocus(false);
        app_.handle(FocusLost{});
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        window_.onFocus(true);
        break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_RESIZED:
        window_.onMoveOrResize();
        break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        window_.presenter().invalidate(false);
        break;
    default:
        break;
    }
}

void MainLoop::draw() {
    if (!window_.minimised()) {
        app_.draw(painter_);
        window_.presenter().present(painter_.pixels(), painter_.finishFrame());
    }
}

} // namespace deepwell
