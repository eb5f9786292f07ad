#include "sdl/main_loop.h"

#include "sdl/key_layout.h"
#include "sdl/pad_mappings.h"
#include "sdl/support/event_watch.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

namespace deepwell::inline sdl {
namespace {

// Outside play, gamepads are polled often for a while after each use, and then seldom.
constexpr Millis padPollInUse{10};
constexpr Millis padPollAtRest{50};
constexpr Millis padRestsAfter{2000};

} // namespace

void MainLoop::run() {
    window_.show();
    draw();
    lookForPads();
    // Opening the window can take a while, and so can the first frame after it is exposed. That is not the player's
    // time, and would pause a game that starts at once.
    takeEvents();
    draw();
    startTicks_ = SDL_GetTicks64();
    // Windows keeps the thread for as long as the window is dragged, but SDL then sends a stream of these events.
    EventWatch duringDrag([this](const SDL_Event& event) {
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED && !advancing_) {
            app_.updateRoom(now());
        }
    });
    for (step(); !app_.done(); step()) {
        sleep();
    }
}

void MainLoop::lookForPads() {
    Gamepads::startLooking();
    std::ranges::move(addPadMappings(app_.playerFolder()), std::back_inserter(waiting_));
}

void MainLoop::step() {
    if (wokeFromSuspend()) {
        waiting_.emplace_back(FocusLost{});
    }
    // The clock is read after the last event, and before a poll that finds no more. Wherever the program stalls, no
    // press is then dated too early and no release is missed.
    Millis time = now();
    while (takeEvents()) {
        time = now();
    }
    advancing_ = true;
    app_.advance(time, std::exchange(waiting_, {}));
    draw();
    advancing_ = false;
}

bool MainLoop::takeEvents() {
    SDL_PumpEvents();
    bool any = false;
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0; any = true) {
        dispatch(event);
    }
    return any;
}

bool MainLoop::wokeFromSuspend() {
    // On Linux SDL's clock stands still during a suspend, so the loop never sees itself wake late.
    const auto calendar = std::chrono::floor<Millis>(std::chrono::system_clock::now().time_since_epoch());
    const Millis lead = calendar - Millis(SDL_GetTicks64());
    return lead - std::exchange(calendarLead_, lead).value_or(lead) > std::chrono::seconds(1);
}

void MainLoop::sleep() const {
    const Millis due = app_.nextDue();
    if (app_.inPlay() || SDL_NumJoysticks() <= 0) {
        sleepUntil(due);
        return;
    }
    // With a gamepad attached SDL's wait polls every millisecond. Outside play that is not worth a battery, so the
    // wait is told to leave gamepads alone, and they are polled here. Keys and the mouse still end it at once.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    for (;;) {
        const Millis interval = now() < padInUseUntil_ ? padPollInUse : padPollAtRest;
        if (due <= now() + interval) {
            sleepUntil(due);
            break;
        }
        if (SDL_WaitEventTimeout(nullptr, static_cast<int>(interval.count())) != 0) {
            break;
        }
        SDL_JoystickUpdate();
    }
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "1");
}

void MainLoop::sleepUntil(Millis due) const {
    const Millis wait = std::clamp(due - now(), Millis(0), Millis(60'000));
#ifdef _WIN32
    // SDL's timed wait is only good to about 16 ms here, so the last stretch is polled.
    constexpr Millis coarseness{16};
    if (wait > coarseness) {
        SDL_WaitEventTimeout(nullptr, static_cast<int>((wait - coarseness).count()));
    }
    while (now() < due && due - now() <= coarseness && SDL_PollEvent(nullptr) == 0) {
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
        onKeyEvent(event.key);
        break;
    case SDL_TEXTINPUT:
        waiting_.emplace_back(TextEvent{event.text.text});
        break;
    case SDL_TEXTEDITING:
        waiting_.emplace_back(TextEvent{event.edit.text, true});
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
            waiting_.emplace_back(FileDropped{pathFromUtf8(name.get())});
        }
        break;
    case SDL_QUIT:
        waiting_.emplace_back(CloseRequested{});
        break;
    default:
        onPadEvent(event);
        break;
    }
}

void MainLoop::onKeyEvent(const SDL_KeyboardEvent& event) {
    const SDL_Scancode position = event.keysym.scancode;
    if (event.type == SDL_KEYDOWN && event.repeat == 0) {
        const Key key = pressedAs_[position] = keyFromLayout(position, event.keysym.sym);
        waiting_.emplace_back(KeyEvent{key, Edge::Press});
    } else if (event.type == SDL_KEYUP && pressedAs_.contains(position)) {
        waiting_.emplace_back(KeyEvent{pressedAs_[position], Edge::Release});
    }
}

void MainLoop::onPadEvent(const SDL_Event& event) {
    // A stick that only drifts does not count as the gamepad being in use.
    const bool pushed =
        event.type == SDL_CONTROLLERAXISMOTION && std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 3;
    if (pushed || event.type == SDL_CONTROLLERBUTTONDOWN) {
        padInUseUntil_ = now() + padRestsAfter;
    }
    std::ranges::move(window_.gamepads().translate(event), std::back_inserter(waiting_));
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
        onMouse(click.button == SDL_BUTTON_LEFT ? Kind::Press : Kind::SecondPress, {click.x, click.y},
                click.clicks >= 2);
    }
}

void MainLoop::onMouse(MouseEvent::Kind kind, Point inWindow, bool doubled) {
    pointer_ = inWindow;
    waiting_.emplace_back(MouseEvent{kind, window_.toCanvas(inWindow), doubled});
}

void MainLoop::onWindowEvent(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
        window_.onFocus(false);
        waiting_.emplace_back(FocusLost{});
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        window_.onFocus(true);
        waiting_.emplace_back(FocusGained{});
        break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_RESIZED:
    case SDL_WINDOWEVENT_MAXIMIZED:
        window_.onMoveOrResize();
        break;
    case SDL_WINDOWEVENT_RESTORED:
        window_.onMoveOrResize();
        window_.presenter().invalidate(false);
        break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        window_.presenter().invalidate(false);
        break;
    default:
        break;
    }
}

void MainLoop::draw() {
    if (!window_.minimised()) {
        if (const Rect viewport = window_.viewport(); viewport != painter_.viewport()) {
            painter_.setViewport(viewport);
            app_.handle(ViewportChanged{viewport});
        }
        app_.draw(painter_);
        window_.presenter().present(painter_.pixels(), painter_.finishFrame());
    }
}

} // namespace deepwell::inline sdl
