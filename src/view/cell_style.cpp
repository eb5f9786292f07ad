#include "view/cell_style.h"

#include "ui/theme.h"

namespace deepwell::inline view {

Rgba colourOf(Tint tint, Rgba otherwise) {
    return tint ? opaque(*tint) : otherwise;
}

Rgba glassOf(const Look& look) {
    return colourOf(look.well, {159, 174, 140});
}

Tint inkTintOf(const Look& look) {
    const Rgba glass = glassOf(look);
    return look.settled.value_or(glass.r + 2 * glass.g + glass.b > 400 ? 0x1C241A : 0xC8F0D0);
}

CellStyle::CellStyle(const Look& look, Tint tint, int section)
    : tint_(tint), ink_(look.isHandheld() ? inkTintOf(look) : Tint()), glass_(glassOf(look)),
      pixels_(look.cells == CellLook::Pixel) {
    if (!look.palettes.empty()) {
        palette_ = look.palettes[std::max(0, section) % look.palettes.size()];
    }
}

void CellStyle::draw(Canvas& canvas, Colour colour, Rect area, int alpha) const {
    const bool hasEntry = !palette_.empty() && colour != emptyCell && colour != greyCell;
    const Tint tint = tint_ ? tint_ : hasEntry ? Tint(palette_[(colour - 1) % palette_.size()]) : ink_;
    const Rgba fill = colourOf(tint, theme::white).withAlpha(alpha);
    if (pixels_ && tint) {
        drawPixels(canvas, colour, area, fill);
    } else {
        canvas.tile(ink_ ? lcdTile : tint ? blankTile : colour, area, fill);
    }
}

/// With so few colours, it is the mark on a cell that tells the pieces apart.
void CellStyle::drawPixels(Canvas& canvas, Colour colour, Rect area, Rgba fill) const {
    const int dot = std::max(1, area.w / 8);
    const Rgba light = (ink_ ? glass_ : theme::white).withAlpha(fill.a);
    const Rect face = ink_ ? area.inset(dot) : Rect{area.x, area.y, area.w - dot, area.h - dot};
    if (ink_) {
        canvas.fill(area, opaque(*ink_).withAlpha(fill.a));
    }
    canvas.fill(face, fill);
    if (colour % 3 == 1) {
        canvas.fill(face.inset(ink_ ? 2 * dot : dot), light);
    } else if (!ink_ || colour % 3 == 2) {
        canvas.fill({face.x + dot, face.y + dot, 2 * dot, dot}, light);
        canvas.fill({face.x + dot, face.y + 2 * dot, dot, dot}, light);
    }
}

} // namespace deepwell::inline view
