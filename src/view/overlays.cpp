#include "view/overlays.h"

#include "ui/panels.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/well_view.h"

#include <utility>

namespace deepwell::inline view {
namespace {

Rect overlayLine(int y, int height = fontHeight) {
    return {shaft.x + 16, y, shaft.w - 32, height};
}

} // namespace

void dimWells(Canvas& canvas, Rect wells) {
    canvas.fill(wells, theme::shadow.withAlpha(150));
}

void drawPauseOverlay(Canvas& canvas, const Strings& strings, Rect wells) {
    dimWells(canvas, wells);
    drawPlate(canvas, {shaft.x + 14, 180, shaft.w - 28, pauseMenuArea.bottom() + 12 - 180});
    drawLabel(canvas, strings("pause.heading"), overlayLine(200, 48), {theme::white, Align::Centre, 3});
}

void drawBanner(Canvas& canvas, std::string_view text, Rgba colour, int bottom) {
    constexpr int width = shaft.w - 2 * panelPadding;
    const int height = paragraphHeight(canvas, text, width) + 2 * panelPadding - 2;
    const Rect plate{shaft.x, bottom - height, shaft.w, height};
    drawPlate(canvas, plate, colour);
    drawParagraph(canvas, text, plate.inset(panelPadding), {colour, Align::Centre});
}

void drawCount(Canvas& canvas, int count, const Look& look, Rect well) {
    drawWellText(canvas, std::to_string(count), {well.x, well.y + well.h / 5, well.w, 6 * fontHeight}, look,
                 theme::accent, 6);
}

void drawRestartBar(Canvas& canvas, const Strings& strings, double done) {
    const Rect plate{shaft.x + 40, 270, shaft.w - 80, 52};
    const Rect inner = plate.inset(10);
    drawPlate(canvas, plate);
    drawLabel(canvas, strings("pause.hold_to_restart"), {inner.x, inner.y, inner.w, fontHeight},
              {theme::text, Align::Centre});
    canvas.fill({inner.x, inner.bottom() - 8, static_cast<int>(inner.w * done), 8}, theme::accent);
}

} // namespace deepwell::inline view
