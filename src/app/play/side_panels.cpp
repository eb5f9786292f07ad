#include "app/play/side_panels.h"

#include "app/play/well_view.h"
#include "app/ui/key_help.h"
#include "app/ui/text.h"
#include "app/ui/widgets.h"

namespace deepwell {
namespace {

constexpr int panelPadding = 12;

void drawFigures(Canvas& canvas, const Strings& strings, const Tally& tally, std::int64_t best) {
    struct Figure {
        std::string_view label;
        std::int64_t value;
        Rgba colour;
    };
    const std::vector<Figure> figures{{"figure.score", tally.score, theme::lcd},
                                      {"figure.speed", speedOf(tally), theme::lcd},
                                      {"figure.lines", tally.lines, theme::lcd},
                                      {"figure.best", std::max(best, tally.score), theme::accent}};
    constexpr int pitch = 62;
    const Rect panel{leftColumn.x, leftColumn.y, leftColumn.w, static_cast<int>(figures.size()) * pitch + panelPadding};
    drawPanel(canvas, panel);
    Rect line = panel.inset(panelPadding);
    line.h = fontHeight;
    for (const Figure& figure : figures) {
        drawLabel(canvas, strings(figure.label), line, {theme::faint});
        drawLcd(canvas, std::to_string(figure.value), {line.x, line.y + 20, line.w, lcdHeight}, figure.colour);
        line.y += pitch;
    }
}

void drawNext(Canvas& canvas, const Strings& strings, const Game& game) {
    const Rect panel{rightColumn.x, rightColumn.y, rightColumn.w, 128};
    drawPanel(canvas, panel);
    const Rect inner = panel.inset(panelPadding);
    drawLabel(canvas, strings("figure.next"), {inner.x, inner.y, inner.w, fontHeight}, {theme::faint});
    if (game.rules().previews > 0) {
        drawLoosePiece(canvas, game.rules(), game.player().dealer.upcoming(0),
                       {inner.x, inner.y + 20, inner.w, inner.h - 20});
    }
}

} // namespace

void drawSidePanels(Canvas& canvas, const Context& context, const Game& game, std::int64_t best) {
    drawFigures(canvas, context.strings, game.tally(), best);
    drawMusicHelp(canvas, context, {leftColumn.x, 418, leftColumn.w, 128});
    drawNext(canvas, context.strings, game);
    drawKeyHelp(canvas, context, game.rules(), {rightColumn.x, 286, rightColumn.w, 222});
}

} // namespace deepwell
