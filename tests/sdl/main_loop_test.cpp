#include "sdl/main_loop.h"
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
        window.emplace(installFolder() / "assets" / "images" / "icon.png");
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

TEST_F(InAWindow, ThePictureComesBackAfterTheGpuLosesIt) {
    const std::vector<Uint32> before = shownPixels();
    for (const Uint32 reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        SDL_RenderClear(renderer());
        ASSERT_TRUE(shownPixels() != before);
        send({.type = reset});
        EXPECT_TRUE(shownPixels() == before);
    }
}

} // namespace
} // namespace deepwell
