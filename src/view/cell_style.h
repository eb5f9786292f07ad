#pragma once

#include "ports/canvas.h"
#include "rules/look.h"

#include <span>

namespace deepwell::inline view {

Rgba colourOf(Tint tint, Rgba otherwise);

/// The colour of a handheld's glass.
Rgba glassOf(const Look& look);
/// The colour of the lit cells of a handheld, which stands out against its glass.
Tint inkTintOf(const Look& look);

/// How the cells of a piece or of the stack are drawn. The default is the skin's tiles.
class CellStyle {
public:
    CellStyle() = default;
    /// A `tint` replaces the pieces' colours. The `section` of the game picks among the look's palettes.
    CellStyle(const Look& look, Tint tint, int section = 0);

    void draw(Canvas& canvas, Colour colour, Rect area, int alpha = 255) const;

    /// Whether the cells are on a handheld's glass, where garbage has the same ink as the pieces and is not grey.
    [[nodiscard]] bool isOnGlass() const { return ink_.has_value(); }

private:
    void drawPixels(Canvas& canvas, Colour colour, Rect area, Rgba fill) const;

    Tint tint_;
    Tint ink_;
    Rgba glass_;
    bool pixels_ = false;
    std::span<const std::uint32_t> palette_;
};

} // namespace deepwell::inline view
