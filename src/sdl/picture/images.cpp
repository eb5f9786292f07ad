#include "sdl/picture/images.h"

#include "sdl/picture/pixels.h"
#include "text/input_error.h"

#include <SDL_image.h>
#include <algorithm>
#include <utility>

namespace deepwell::inline sdl {
namespace {

/// Returns which of a tile's 20 columns or rows shows at position `at`, when the tile is resized to `size` pixels.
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

/// A part of the picture at another size. Enlarging stays sharp, for the sake of pixel art.
Surface scaledPart(SDL_Surface& picture, SDL_Rect part, Point size) {
    // Shrinking by more than half at once would skip pixels.
    Surface next = makeSurface(std::max(size.x, part.w / 2), std::max(size.y, part.h / 2));
    (part.w > size.x ? SDL_SoftStretchLinear : SDL_SoftStretch)(&picture, &part, next.get(), nullptr);
    return next->w == size.x && next->h == size.y ? std::move(next) : scaledPart(*next, next->clip_rect, size);
}

bool liesOnItsSide(int orientation) {
    return orientation >= 5;
}

Surface turnedUpright(const SDL_Surface& stored, int orientation) {
    const bool sideways = liesOnItsSide(orientation);
    const bool columnsReversed = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool rowsReversed = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Surface upright = sideways ? makeSurface(stored.h, stored.w) : makeSurface(stored.w, stored.h);
    for (int y = 0; y < stored.h; ++y) {
        const Uint32* row = pixelRow(stored, rowsReversed ? stored.h - 1 - y : y);
        for (int x = 0; x < stored.w; ++x) {
            Uint32& pixel = sideways ? pixelRow(*upright, x)[y] : pixelRow(*upright, y)[x];
            pixel = row[columnsReversed ? stored.w - 1 - x : x];
        }
    }
    return upright;
}

/// The largest part of that shape in the middle of a picture.
SDL_Rect middleOf(const SDL_Surface& picture, Point shape) {
    const int width = std::clamp(picture.h * shape.x / shape.y, 1, picture.w);
    const int height = std::clamp(picture.w * shape.y / shape.x, 1, picture.h);
    return {(picture.w - width) / 2, (picture.h - height) / 2, width, height};
}

/// Widens a 4:3 background to the widest viewport by mirroring its edges. Enlarging it instead would move its painted
/// shaft away from the well.
Surface mirroredOutwards(const SDL_Surface& picture) {
    Surface wide = makeSurface(widestViewport, picture.h);
    const int margin = (widestViewport - picture.w) / 2;
    for (int y = 0; y < picture.h; ++y) {
        const Uint32* row = pixelRow(picture, y);
        Uint32* middle = pixelRow(*wide, y) + margin;
        std::copy_n(row, picture.w, middle);
        for (int out = 0; out < margin; ++out) {
            // It fades, so that a second moon or tower does not catch the eye.
            const auto faded = [out](Uint32 pixel) {
                return (pixel & 0xFF000000) | mixPixels(pixel, 0, std::min(2 * out, 170));
            };
            middle[-1 - out] = faded(row[out]);
            middle[picture.w + out] = faded(row[picture.w - 1 - out]);
        }
    }
    return wide;
}

/// Skins for version 1.0 were painted for the 4:3 canvas. A 4:3 picture that is much larger is a photo.
bool isPaintedForSafeArea(Point size) {
    return size.x * safeArea.h == size.y * safeArea.w && size.x <= safeArea.w * 2;
}

/// The size to keep a picture at: cropped to a shape from 4:3 to 21:9, and shrunk if it is wider than any viewport.
Point keptSize(Point size) {
    const int width = std::clamp(size.y * widestViewport / safeArea.h, 1, size.x);
    const int height = std::clamp(size.x * safeArea.h / safeArea.w, 1, size.y);
    return width <= widestViewport ? Point{width, height} : Point{widestViewport, height * widestViewport / width};
}

} // namespace

Surface asBackground(Surface picture, int orientation, BackgroundSource source) {
    const auto asStored = [orientation](Point size) {
        return liesOnItsSide(orientation) ? Point{size.y, size.x} : size;
    };
    const Point upright = asStored({picture->w, picture->h});
    const bool mirrored = source == BackgroundSource::Skin && isPaintedForSafeArea(upright);
    // The picture is turned last, when it is small.
    const Point size = asStored(mirrored ? Point{safeArea.w, safeArea.h} : keptSize(upright));
    if (size != Point{picture->w, picture->h}) {
        picture = scaledPart(*picture, middleOf(*picture, size), size);
    }
    if (orientation != 1) {
        picture = turnedUpright(*picture, orientation);
    }
    if (mirrored) {
        picture = mirroredOutwards(*picture);
    }
    Surface flat = makeSurface(picture->w, picture->h, SDL_PIXELFORMAT_RGB888);
    SDL_BlitSurface(picture.get(), nullptr, flat.get(), nullptr);
    return flat;
}

Surface croppedToViewport(SDL_Surface& background, int width) {
    Surface cropped = makeSurface(widestViewport, safeArea.h, background.format->format);
    const SDL_Rect part = middleOf(background, {width, safeArea.h});
    SDL_Rect place{(widestViewport - width) / 2, 0, width, safeArea.h};
    // A small picture is enlarged without smoothing, for the sake of pixel art.
    (part.h * 2 > safeArea.h ? SDL_SoftStretchLinear : SDL_SoftStretch)(&background, &part, cropped.get(), &place);
    return cropped;
}

Surface lcdCell(int size) {
    Surface cell = makeSurface(size, size);
    const int line = size >= 13 ? 2 : 1;
    const auto square = [&](int inset, Uint32 colour) {
        const SDL_Rect area{inset, inset, size - line - 2 * inset, size - line - 2 * inset};
        SDL_FillRect(cell.get(), &area, colour);
    };
    square(0, 0xFFFFFFFF);
    if (size >= 7) {
        square(line, 0);
        square(2 * line, 0xFFFFFFFF);
    }
    return cell;
}

Surface withStandardTiles(SDL_Surface& sheet, int count) {
    count = std::min(count, sheet.w / sheet.h);
    Surface row = makeSurface(count * tileSize, tileSize);
    // Each tile is scaled alone, so that no colour bleeds into its neighbour.
    for (int index = 0; index < count; ++index) {
        const Surface tile = scaledPart(sheet, {index * sheet.h, 0, sheet.h, sheet.h}, {tileSize, tileSize});
        SDL_Rect place{index * tileSize, 0, tileSize, tileSize};
        SDL_SetSurfaceBlendMode(tile.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(tile.get(), nullptr, row.get(), &place);
    }
    return row;
}

std::string asPng(SDL_Surface& picture) {
    // The buffer is large enough for a picture that doesn't compress at all.
    std::string bytes(static_cast<std::size_t>(picture.pitch) * picture.h * 5 / 4, '\0');
    const Owned<SDL_RWops, SDL_RWclose> stream(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (IMG_SavePNG_RW(&picture, stream.get(), 0) != 0) {
        throw InputError({"fault.picture_not_saved", {SDL_GetError()}});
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

} // namespace deepwell::inline sdl
