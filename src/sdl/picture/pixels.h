#pragma once

#include "sdl/support/handles.h"

namespace deepwell::inline sdl {

/// Mixes two XRGB pixels, with `weight` 256ths of the second. Red and blue share one multiplication.
constexpr Uint32 mixPixels(Uint32 first, Uint32 second, Uint32 weight) {
    const Uint32 redBlue = (first & 0xFF00FF) * (256 - weight) + (second & 0xFF00FF) * weight;
    const Uint32 green = (first & 0x00FF00) * (256 - weight) + (second & 0x00FF00) * weight;
    return ((redBlue & 0xFF00FF00) | (green & 0x00FF0000)) >> 8;
}

/// SDL_FillRect with blending, which SDL's own lacks. `area` lies within the opaque 32-bit `target`.
inline void fillPixels(SDL_Surface& target, Rect area, Rgba colour) {
    const Uint32 paint = colour.r << 16 | colour.g << 8 | colour.b;
    const Uint32 weight = colour.a + colour.a / 128;
    for (int y = area.y; y < area.bottom(); ++y) {
        Uint32* row = pixelRow(target, y);
        for (int x = area.x; x < area.right(); ++x) {
            row[x] = mixPixels(row[x], paint, weight);
        }
    }
}

} // namespace deepwell::inline sdl
