#include "sdl/picture/images.h"

#include "sdl/picture/picture_header.h"
#include "text/input_error.h"

#include <SDL_image.h>
#include <algorithm>
#include <fmt/core.h>
#include <utility>

namespace deepwell {
namespace {

/// Which of a tile's 20 pixels shows at position `at` of `size`.
int tilePixelAt(int at, int size) {
    const int rim = std::min(4, size / 4);
    if (at < rim) {
        return at;
    }
    if (at >= size - rim) {
        return tileSize - (size - at);
    }
    return 4 + (2 * (at - rim) + 1) * (tileSize - 8) / (2 * (size - 2 * rim));
}

} // namespace

Surface loadImage(const Path& file, Point least) {
    const std::string name = utf8(file);
    const std::string bytes = readFile(file, std::size_t{64} << 20);
    const std::optional<PictureHeader> header = readPictureHeader(bytes);
    if (!header) {
        throw InputError(name + ": expected a whole PNG, JPEG or BMP picture");
    }
    if (std::max(header->width, header->height) > longestPictureSide) {
        throw InputError(fmt::format("{}: {}x{} pixels, past the limit of {} a side", name, header->width,
                                     header->height, longestPictureSide));
    }
    Surface loaded(IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, header->type));
    if (loaded) {
        loaded.reset(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    }
    if (!loaded) {
        throw InputError(name + ": " + SDL_GetError());
    }
    if (loaded->w < least.x || loaded->h < least.y) {
        throw InputError(fmt::format("{}: expected at least {}x{} pixels, found {}x{}", name, least.x, least.y,
                                     loaded->w, loaded->h));
    }
    return loaded;
}

Surface croppedToCanvas(Surface picture) {
    const int width = std::clamp(picture->h * wholeCanvas.w / wholeCanvas.h, 1, picture->w);
    const int height = std::clamp(picture->w * wholeCanvas.h / wholeCanvas.w, 1, picture->h);
    SDL_Rect part{(picture->w - width) / 2, (picture->h - height) / 2, width, height};
    // Shrinking by more than half at once would skip pixels. Enlarging stays sharp, for the sake of pixel art.
    while (picture->w != wholeCanvas.w || picture->h != wholeCanvas.h) {
        Surface next = makeSurface(std::max(wholeCanvas.w, part.w / 2), std::max(wholeCanvas.h, part.h / 2));
        (part.w > wholeCanvas.w ? SDL_SoftStretchLinear : SDL_SoftStretch)(picture.get(), &part, next.get(), nullptr);
        picture = std::move(next);
        part = picture->clip_rect;
    }
    Surface flat = makeSurface(wholeCanvas.w, wholeCanvas.h, SDL_PIXELFORMAT_RGB888);
    SDL_BlitSurface(picture.get(), nullptr, flat.get(), nullptr);
    return flat;
}

std::string asPng(SDL_Surface& picture) {
    // Room for a picture that doesn't compress at all.
    std::string bytes(static_cast<std::size_t>(picture.pitch) * picture.h * 5 / 4, '\0');
    const Owned<SDL_RWops, SDL_RWclose> stream(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (IMG_SavePNG_RW(&picture, stream.get(), 0) != 0) {
        throw InputError(std::string("cannot save the picture: ") + SDL_GetError());
    }
    bytes.resize(SDL_RWtell(stream.get()));
    return bytes;
}

Surface resizedTile(const SDL_Surface& sheet, int index, int size) {
    Surface tile = makeSurface(size, size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            pixelRow(*tile, y)[x] = pixelRow(sheet, tilePixelAt(y, size))[index * tileSize + tilePixelAt(x, size)];
        }
    }
    return tile;
}

} // namespace deepwell
