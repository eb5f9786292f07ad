#include "app/play/overlays.h"

#include "app/ui/text.h"
#include "app/ui/widgets.h"

namespace deepwell {
namespace {

void dimWell(Canvas& canvas, const WellLayout& layout) {
    canvas.fill(layout.area, theme::shadow.withAlpha(150));
}

Rect overlayLine(int y, int height = fontHeight) {
    return {shaft.x + 16, y, shaft.w - 32, height};
}

} // namespace

void drawPauseOverlay(Canvas& canvas, const Strings& strings, const WellLayout& layout) {
    dimWell(canvas, layout);
    drawPlate(canvas, {shaft.x + 14, 180, shaft.w - 28, pauseMenuArea.bottom() + 12 - 180});
    drawLabel(canvas, strings("pause.heading"), overlayLine(200, 48), {theme::white, Align::Centre, 3});
}

void drawGameOver(Canvas& canvas, const Strings& strings, const WellLayout& layout, const Game& game, bool newRecord) {
    dimWell(canvas, layout);
    const int hints = newRecord ? 370 : 326;
    drawPlate(canvas, {shaft.x + 8, 150, shaft.w - 16, hints + 62 - 150});
    drawLabel(canvas, strings("over.heading"), overlayLine(172, 48), {theme::white, Align::Centre, 3});
    drawLabel(canvas, strings("over.score", {std::to_string(game.tally().score)}), overlayLine(240, 32),
              {theme::lcd, Align::Centre, 2});
    drawLabel(canvas, strings("over.summary", {std::to_string(game.tally().lines), clockText(game.now())}),
              overlayLine(282), {theme::faint, Align::Centre});
    if (newRecord) {
        drawLabel(canvas, strings("over.record"), overlayLine(312, 32), {theme::accent, Align::Centre, 2});
    }
    drawLabel(canvas, strings("over.again"), overlayLine(hints), {theme::white, Align::Centre});
    drawLabel(canvas, strings("over.leave"), overlayLine(hints + 26), {theme::faint, Align::Centre});
}

void drawRestartBar(Canvas& canvas, const Strings& strings, double done) {
    const Rect plate{shaft.x + 40, 270, shaft.w - 80, 52};
    const Rect inner = plate.inset(10);
    drawPlate(canvas, plate);
    drawLabel(canvas, strings("pause.hold_to_restart"), {inner.x, inner.y, inner.w, fontHeight},
              {theme::text, Align::Centre});
    canvas.fill({inner.x, inner.bottom() - 8, static_cast<int>(inner.w * done), 8}, theme::accent);
}

} // namespace deepwell
