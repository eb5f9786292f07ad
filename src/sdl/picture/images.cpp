#include "sdl/picture/images.h"

#include "files/input_error.h"

#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>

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
    const Surface loaded(required(IMG_Load(name.c_str()), name));
    if (loaded->w < least.x || loaded->h < least.y) {
        throw InputError(fmt::format("{}: expected at least {}x{} pixels, found {}x{}", name, least.x, least.y,
                                     loaded->w, loaded->h));
    }
    return Surface(required(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0), name));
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
