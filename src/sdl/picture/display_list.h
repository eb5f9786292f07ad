#pragma once

#include "ports/canvas.h"

#include <string>
#include <vector>

namespace deepwell::inline sdl {

/// One call to the canvas.
struct DrawCall {
    enum class Kind : std::uint8_t { Fill, Picture, Tile, Text };

    Rect area;
    Kind kind = Kind::Fill;
    Rgba colour;
    /// Depending on `kind`, this is the Picture, the tile's Colour, or the text's scale.
    int variant = 0;
    /// The top left corner of the part of the picture that is drawn.
    Point source;
    std::string text;

    auto operator<=>(const DrawCall&) const = default;
};

using DisplayList = std::vector<DrawCall>;

/// Returns the areas of the canvas in which the two lists may draw different pictures. No two areas overlap.
std::vector<Rect> changedAreas(const DisplayList& before, const DisplayList& after, Rect canvas);

} // namespace deepwell::inline sdl
