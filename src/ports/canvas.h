#pragma once

#include "core/types.h"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace deepwell::inline ports {

/// A rectangle in pixels of the canvas, on which x runs right and y runs down.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    [[nodiscard]] constexpr int right() const { return x + w; }
    [[nodiscard]] constexpr int bottom() const { return y + h; }
    [[nodiscard]] constexpr int centreX() const { return x + w / 2; }
    [[nodiscard]] constexpr bool contains(Point at) const {
        return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
    }
    [[nodiscard]] constexpr Rect inset(int by) const { return {x + by, y + by, w - 2 * by, h - 2 * by}; }

    auto operator<=>(const Rect&) const = default;
};

/// Returns the common part of two rectangles. Its width or height is 0 or less if there is none.
constexpr Rect overlap(Rect one, Rect other) {
    const int x = std::max(one.x, other.x);
    const int y = std::max(one.y, other.y);
    return {x, y, std::min(one.right(), other.right()) - x, std::min(one.bottom(), other.bottom()) - y};
}

constexpr bool isEmpty(Rect rect) {
    return rect.w <= 0 || rect.h <= 0;
}

struct Rgba {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    [[nodiscard]] constexpr Rgba withAlpha(int alpha) const { return {r, g, b, static_cast<std::uint8_t>(alpha)}; }

    auto operator<=>(const Rgba&) const = default;
};

/// Turns 0xRRGGBB into a colour.
constexpr Rgba opaque(std::uint32_t code) {
    return {static_cast<std::uint8_t>(code >> 16), static_cast<std::uint8_t>(code >> 8),
            static_cast<std::uint8_t>(code)};
}

/// The 4:3 middle of the canvas, which every window shows. A wider viewport reaches past it equally on both sides, so
/// its left edge has a negative x, and whatever is centred keeps its coordinates.
constexpr Rect safeArea{0, 0, 800, 600};
constexpr int widestViewport = 1400;

/// Returns the viewport of that width, after limiting the width so that the shape stays between 4:3 and 21:9.
constexpr Rect viewportOf(int width) {
    const int margin = (std::clamp(width, safeArea.w, widestViewport) - safeArea.w) / 2;
    return {-margin, 0, safeArea.w + 2 * margin, safeArea.h};
}

constexpr int tileSize = 20;
/// The last tile of the sheet is near white, to be tinted.
constexpr Colour blankTile = 9;
/// This tile is in no sheet. It is the ring and dot of a liquid-crystal cell, in white, to be tinted.
constexpr Colour lcdTile = 10;

constexpr int fontHeight = 16;

/// The time between the frames of an animation.
constexpr Millis frameTime{16};

/// `Background` and `Depths` are as wide as the widest viewport. `Sprites` holds the frames of what moves in them.
enum class Picture : std::uint8_t { Background, Depths, Sprites, Digits, Logo, Results, Journey };

/// What a screen draws on. It draws everything each time, back to front.
class Canvas {
public:
    virtual ~Canvas() = default;

    /// The whole area that the window shows.
    [[nodiscard]] virtual Rect viewport() const = 0;

    virtual void fill(Rect area, Rgba colour) = 0;
    virtual void picture(Picture picture, Rect part, Point at, Rgba tint) = 0;
    virtual void tile(Colour colour, Rect area, Rgba tint) = 0;
    /// Draws one line of UTF-8 at `scale` times the font's size.
    virtual void text(std::string_view line, Point topLeft, int scale, Rgba colour) = 0;
    /// Returns the line's width in pixels at a scale of 1.
    virtual int textWidth(std::string_view line) = 0;
};

} // namespace deepwell::inline ports
