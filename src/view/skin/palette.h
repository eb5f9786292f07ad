#pragma once

#include "ports/canvas.h"
#include "storage/problem.h"

#include <string_view>
#include <utility>
#include <vector>

namespace deepwell::inline view {

/// A skin's colours. Screens draw in those of theme.h, and a skin swaps them, as old games swapped palettes.
class Palette {
public:
    /// The default palette leaves all colours as they are.
    Palette() = default;

    /// Reads a skin.toml. A wrong line is added to `problems` and leaves its colour as usual. Throws InputError if
    /// the whole file can't be used.
    Palette(const Path& file, Problems& problems);

    [[nodiscard]] Rgba swapped(Rgba colour) const;

private:
    /// Each pair is a colour of the theme and its replacement. Both are opaque.
    std::vector<std::pair<Rgba, Rgba>> swaps_;
};

/// Draws on another canvas in a palette's colours.
class PaletteCanvas : public Canvas {
public:
    PaletteCanvas(Canvas& target, const Palette& palette) : target_(target), palette_(palette) {}

    [[nodiscard]] Rect viewport() const override { return target_.viewport(); }
    void fill(Rect area, Rgba colour) override { target_.fill(area, palette_.swapped(colour)); }
    void picture(Picture picture, Rect part, Point at, Rgba tint) override {
        target_.picture(picture, part, at, palette_.swapped(tint));
    }
    void tile(Colour colour, Rect area, Rgba tint) override { target_.tile(colour, area, tint); }
    void text(std::string_view line, Point topLeft, int scale, Rgba colour) override {
        target_.text(line, topLeft, scale, palette_.swapped(colour));
    }
    int textWidth(std::string_view line) override { return target_.textWidth(line); }

private:
    Canvas& target_;
    const Palette& palette_;
};

} // namespace deepwell::inline view
