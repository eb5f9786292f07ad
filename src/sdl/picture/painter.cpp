#include "sdl/picture/painter.h"

#include "sdl/picture/images.h"
#include "sdl/picture/picture_file.h"
#include "sdl/picture/pixels.h"

#include <utility>

namespace deepwell::inline sdl {
namespace {

constexpr Point backgroundSize{widestViewport, safeArea.h};
constexpr Point depthsSize{widestViewport, 1220};

} // namespace

Painter::Painter(const Path& assets)
    : pixels_(makeSurface(safeArea.w, safeArea.h, SDL_PIXELFORMAT_RGB888)), font_(assets),
      tileSheet_(makeSurface(blankTile * tileSize, tileSize)) {
    pictures_[Picture::Background] = makeSurface(1, 1);
    pictures_[Picture::Digits] = loadImage(assets / "images" / "digits.png").pixels;
    pictures_[Picture::Logo] = loadImage(assets / "images" / "logo.png").pixels;
    loadLater(Picture::Results, assets / "images" / "results.png");
    loadLater(Picture::Journey, assets / "images" / "journey.png");
}

void Painter::loadLater(Picture picture, const Path& file) {
    if (!holdsPicture(file)) {
        throw pictureError("media.unreadable", file);
    }
    pictures_.erase(picture);
    files_[picture] = file;
}

SDL_Surface& Painter::surfaceOf(Picture picture) {
    Surface& surface = pictures_[picture];
    if (!surface) {
        surface = loadImage(files_.at(picture), depthsSize).pixels;
    }
    return *surface;
}

void Painter::setViewport(Rect viewport) {
    if (std::exchange(viewport_, viewport) != viewport) {
        pixels_ = makeSurface(viewport.w, viewport.h, SDL_PIXELFORMAT_RGB888);
        cropBackground();
    }
}

void Painter::cropBackground() {
    if (uncropped_) {
        pictures_[Picture::Background] = croppedToViewport(*uncropped_, viewport_.w);
    }
    shown_.clear();
}

void Painter::add(DrawCall call) {
    call.area.x -= viewport_.x;
    drawn_.push_back(std::move(call));
}

bool Painter::isPicture(const Path& file) const {
    return holdsPicture(file);
}

void Painter::loadBackground(const Path& picture, BackgroundSource source) {
    Image image = loadImage(picture, backgroundSize);
    Surface background = image.pixels->format->palette != nullptr
                             ? std::move(image.pixels)
                             : asBackground(std::move(image.pixels), image.orientation, source);
    uncropped_.reset();
    const bool fits = Point{background->w, background->h} == backgroundSize;
    (fits ? pictures_[Picture::Background] : uncropped_) = std::move(background);
    cropBackground();
}

std::string Painter::backgroundAsPng() const {
    return asPng(uncropped_ ? *uncropped_ : *pictures_.at(Picture::Background));
}

void Painter::loadScenery(const Path& depths, const Path& sprites) {
    Surface sheet = loadImage(sprites).pixels;
    loadLater(Picture::Depths, depths);
    pictures_[Picture::Sprites] = std::move(sheet);
    shown_.clear();
}

std::string Painter::frameAsPng() const {
    return asPng(*pixels_);
}

void Painter::layTiles(const Path& sheet, SDL_BlendMode mode) {
    const Surface loaded = loadImage(sheet).pixels;
    if (loaded->w < loaded->h) {
        throw pictureError("media.not_a_row", sheet);
    }
    const Surface tiles = withStandardTiles(*loaded, blankTile);
    SDL_SetSurfaceBlendMode(tiles.get(), mode);
    SDL_BlitSurface(tiles.get(), nullptr, tileSheet_.get(), nullptr);
    tiles_.clear();
    shown_.clear();
}

void Painter::fill(Rect area, Rgba colour) {
    add({area, DrawCall::Kind::Fill, colour});
}

void Painter::picture(Picture picture, Rect part, Point at, Rgba tint) {
    add({{at.x, at.y, part.w, part.h}, DrawCall::Kind::Picture, tint, static_cast<int>(picture), {part.x, part.y}});
}

void Painter::tile(Colour colour, Rect area, Rgba tint) {
    add({area, DrawCall::Kind::Tile, tint, colour});
}

void Painter::text(std::string_view line, Point topLeft, int scale, Rgba colour) {
    const Rect area{topLeft.x, topLeft.y, font_.width(line) * scale, fontHeight * scale};
    add({area, DrawCall::Kind::Text, colour, scale, {}, std::string(line)});
}

std::vector<Rect> Painter::finishFrame() {
    std::vector<Rect> changed = changedAreas(shown_, drawn_, {0, 0, pixels_->w, pixels_->h});
    for (const Rect clip : changed) {
        const SDL_Rect sdlClip = toSdl(clip);
        SDL_SetClipRect(pixels_.get(), &sdlClip);
        for (const DrawCall& call : drawn_) {
            if (!isEmpty(overlap(call.area, clip))) {
                paint(call, clip);
            }
        }
    }
    std::swap(shown_, drawn_);
    drawn_.clear();
    return changed;
}

void Painter::paint(const DrawCall& call, Rect clip) {
    switch (call.kind) {
    case DrawCall::Kind::Fill:
        fillPixels(*pixels_, overlap(call.area, clip), call.colour);
        break;
    case DrawCall::Kind::Picture:
        blit(surfaceOf(static_cast<Picture>(call.variant)), call);
        break;
    case DrawCall::Kind::Tile:
        blit(tileImage(call.variant, call.area.w), call);
        break;
    case DrawCall::Kind::Text:
        font_.draw(*pixels_, clip, call.text, {call.area.x, call.area.y}, call.variant, call.colour);
        break;
    }
}

void Painter::blit(SDL_Surface& source, const DrawCall& call) {
    SDL_SetSurfaceColorMod(&source, call.colour.r, call.colour.g, call.colour.b);
    SDL_SetSurfaceAlphaMod(&source, call.colour.a);
    const SDL_Rect part{call.source.x, call.source.y, call.area.w, call.area.h};
    SDL_Rect place = toSdl(call.area);
    SDL_BlitSurface(&source, &part, pixels_.get(), &place);
}

SDL_Surface& Painter::tileImage(int colour, int size) {
    Surface& image = tiles_[{colour, size}];
    if (!image) {
        image = colour == lcdTile ? lcdCell(size) : resizedTile(*tileSheet_, colour - 1, size);
    }
    return *image;
}

} // namespace deepwell::inline sdl
