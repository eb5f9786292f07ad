#include "sdl/main_loop.h"
#include "sdl/window_place.h"
#include "support/app_driver.h"

namespace deepwell {
namespace {

/// The real loop, window and renderer, on SDL's driver that needs no display.
class InAWindow : public AppDriver {
protected:
    void SetUp() override {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        // Any name but "software" asks for the renderer that a GPU would get.
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "any", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        window.emplace(installFolder() / "assets" / "images" / "icon.png");
        pictures = &painter;
        open();
        loop.emplace(*app, *window, painter);
        window->show();
        loop->step();
    }

    void send(SDL_Event event) {
        SDL_PushEvent(&event);
        loop->step();
    }

    void sendWindowEvent(SDL_WindowEventID kind) {
        send({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(kind)}});
    }

    static SDL_Renderer* renderer() { return SDL_GetRenderer(SDL_GetWindowFromID(1)); }

    static std::vector<Uint32> shownPixels() {
        std::vector<Uint32> pixels(static_cast<std::size_t>(wholeCanvas.w) * wholeCanvas.h);
        const SDL_Rect area = toSdl(wholeCanvas);
        EXPECT_EQ(SDL_RenderReadPixels(renderer(), &area, SDL_PIXELFORMAT_RGB888, pixels.data(), wholeCanvas.w * 4), 0);
        return pixels;
    }

    Painter painter{installFolder() / "assets"};
    std::optional<Window> window;
    std::optional<MainLoop> loop;
};

TEST_F(InAWindow, TextInputStaysOffSoThatNoInputMethodEatsKeys) {
    EXPECT_FALSE(SDL_IsTextInputActive());
    sendWindowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    SDL_StartTextInput();
    sendWindowEvent(SDL_WINDOWEVENT_FOCUS_GAINED);
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(InAWindow, KeysCountByPositionWhateverTheirSymbolOrModifiers) {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN}}});
    const int column = pieceColumn();
    send({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_A, SDLK_q, KMOD_CAPS | KMOD_LSHIFT}}});
    EXPECT_EQ(pieceColumn(), column - 1);
}

TEST_F(InAWindow, KeysThatArriveTogetherKeepTheirOrder) {
    const auto columnAfter = [this](SDL_Scancode first, SDL_Scancode second) {
        openClassic();
        for (const SDL_Scancode key : {first, second}) {
            for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
                SDL_Event event{.key = {.type = type, .keysym = {key}}};
                SDL_PushEvent(&event);
            }
        }
        loop.emplace(*app, *window, painter).step();
        return tilesInWell().front().x;
    };
    EXPECT_EQ(columnAfter(SDL_SCANCODE_LEFT, SDL_SCANCODE_SPACE),
              columnAfter(SDL_SCANCODE_SPACE, SDL_SCANCODE_LEFT) - tileSize);
}

TEST_F(InAWindow, ThePictureComesBackAfterTheGpuLosesIt) {
    const std::vector<Uint32> before = shownPixels();
    for (const Uint32 reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        SDL_RenderClear(renderer());
        ASSERT_TRUE(shownPixels() != before);
        send({.type = reset});
        EXPECT_TRUE(shownPixels() == before);
    }
}

class WithAVirtualPad : public InAWindow {
protected:
    void plugIn() {
        Gamepads::startLooking();
        index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
        loop->step();
    }

    void pullOut() {
        SDL_JoystickDetachVirtual(index_);
        loop->step();
    }

    void set(SDL_GameControllerButton button, bool pressed) {
        SDL_JoystickSetVirtualButton(stick(), button, pressed ? 1 : 0);
        loop->step();
    }
    void tap(SDL_GameControllerButton button) {
        set(button, true);
        set(button, false);
    }
    void push(int percent) {
        SDL_JoystickSetVirtualAxis(stick(), SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(percent * 327));
        loop->step();
    }

private:
    [[nodiscard]] SDL_Joystick* stick() const {
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index_));
    }

    int index_ = -1;
};

TEST_F(WithAVirtualPad, PullingItOutPausesAndLeavesNothingStuck) {
    // The real clock runs here, so repeats are put off for as long as they can be.
    folder.write("settings.toml", "das = 333\ngame_speed = 50");
    open();
    plugIn();
    tap(SDL_CONTROLLER_BUTTON_A);
    const int column = pieceColumn();
    set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    for (int round = 0; round < 5; ++round) {
        pullOut();
        EXPECT_TRUE(shows("Paused"));
        plugIn();
    }
    tap(SDL_CONTROLLER_BUTTON_START);
    EXPECT_EQ(pieceColumn(), column - 1);
    tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    EXPECT_EQ(pieceColumn(), column - 2);
    for (const int percent : {20, 80, 20}) {
        push(percent);
    }
    EXPECT_EQ(pieceColumn(), column - 1);
}

TEST(WindowPlaces, StayWhereTheyCanBeReachedAndComeBackFromALostMonitor) {
    const Rect laptop{0, 0, 1366, 728};
    const Rect monitor{1366, 0, 2560, 1440};
    EXPECT_EQ(broughtOnScreen({2000, 90, 800, 600}, {laptop, monitor}), (Rect{2000, 90, 800, 600}));
    EXPECT_EQ(broughtOnScreen({2000, 90, 800, 600}, {laptop}), (Rect{283, 64, 800, 600}));
    EXPECT_EQ(broughtOnScreen({0, 0, 1600, 1200}, {laptop}), (Rect{283, 64, 800, 600}));
}

TEST(WindowPlaces, FitTheDesktopInRealPixelsAtAnyScale) {
    // With the game aware of the scale, 125, 150 and 200% are just these desktops.
    for (const Rect desktop : {Rect{0, 0, 1920, 1030}, Rect{0, 0, 2560, 1380}, Rect{0, 0, 3840, 2080}}) {
        const Rect place = usualPlace(desktop);
        EXPECT_EQ(place.h, desktop.h * 4 / 5);
        EXPECT_TRUE(desktop.contains({place.x, place.y}) && desktop.contains({place.right(), place.bottom()}));
    }
}

} // namespace
} // namespace deepwell
