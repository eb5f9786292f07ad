#include "sdl/picture/pixels.h"
#include "sdl/picture/presenter.h"
#include "sdl/picture/scaler.h"

#include <utility>

namespace deepwell::inline sdl {
namespace {

bool isEmulated(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    if ((info.flags & SDL_RENDERER_SOFTWARE) != 0) {
        return true;
    }
    if (!std::string_view(info.name).starts_with("opengl")) {
        return false;
    }
    constexpr unsigned glRenderer = 0x1F01;
    const auto glGetString = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* device = glGetString != nullptr ? glGetString(glRenderer) : nullptr;
    return device != nullptr &&
           (SDL_strstr(device, "llvmpipe") != nullptr || SDL_strstr(device, "softpipe") != nullptr);
}

class GpuPresenter : public Presenter {
public:
    explicit GpuPresenter(Renderer renderer) : renderer_(std::move(renderer)) {}

    void present(const SDL_Surface& canvas, const std::vector<Rect>& changed) override {
        if (std::exchange(canvasWidth_, canvas.w) != canvas.w) {
            invalidate(true);
        }
        if (changed.empty() && !stale_) {
            return;
        }
        if (!canvas_) {
            canvas_ = makeTexture(SDL_TEXTUREACCESS_STREAMING, 1, SDL_ScaleModeNearest);
        }
        for (const Rect area : stale_ ? std::vector{Rect{0, 0, canvas.w, canvas.h}} : changed) {
            const SDL_Rect part = toSdl(area);
            SDL_UpdateTexture(canvas_.get(), &part, pixelRow(canvas, area.y) + area.x, canvas.pitch);
        }
        Point output;
        SDL_GetRendererOutputSize(renderer_.get(), &output.x, &output.y);
        const SDL_Rect place = toSdl(letterbox(output));
        SDL_Texture* picture = enlargedFor(place.w);
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), picture, nullptr, &place);
        SDL_RenderPresent(renderer_.get());
        stale_ = false;
    }

    void invalidate(bool texturesLost) override {
        stale_ = true;
        if (texturesLost) {
            canvas_.reset();
            enlarged_.reset();
        }
    }

    void setVsync(bool on) override { SDL_RenderSetVSync(renderer_.get(), on ? 1 : 0); }

private:
    Texture makeTexture(SDL_TextureAccess access, int scale, SDL_ScaleMode mode) {
        Texture texture(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, access, canvasWidth_ * scale,
                                          safeArea.h * scale));
        SDL_SetTextureScaleMode(texture.get(), mode);
        return texture;
    }

    /// At a fractional scale the canvas is enlarged by the next whole number, to be shrunk smoothly from there.
    SDL_Texture* enlargedFor(int width) {
        const int scale = (width + canvasWidth_ - 1) / canvasWidth_;
        if (width % canvasWidth_ == 0) {
            return canvas_.get();
        }
        if (!enlarged_ || scale != enlargedScale_) {
            enlarged_ = makeTexture(SDL_TEXTUREACCESS_TARGET, scale, SDL_ScaleModeLinear);
            enlargedScale_ = scale;
        }
        if (!enlarged_ || SDL_SetRenderTarget(renderer_.get(), enlarged_.get()) != 0) {
            return canvas_.get();
        }
        SDL_RenderCopy(renderer_.get(), canvas_.get(), nullptr, nullptr);
        SDL_SetRenderTarget(renderer_.get(), nullptr);
        return enlarged_.get();
    }

    Renderer renderer_;
    Texture canvas_;
    Texture enlarged_;
    int canvasWidth_ = 0;
    int enlargedScale_ = 0;
    bool stale_ = true;
};

} // namespace

std::unique_ptr<Presenter> makeGpuPresenter(SDL_Window& window, bool evenIfEmulated) {
    Renderer renderer(SDL_CreateRenderer(&window, -1, evenIfEmulated ? 0 : SDL_RENDERER_ACCELERATED));
    if (!renderer || (!evenIfEmulated && isEmulated(*renderer))) {
        return nullptr;
    }
    SDL_SetRenderDrawColor(renderer.get(), 0, 0, 0, 255);
    return std::make_unique<GpuPresenter>(std::move(renderer));
}

} // namespace deepwell::inline sdl
