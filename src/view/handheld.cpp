#include "view/handheld.h"

#include "ui/text.h"
#include "ui/widgets.h"

namespace deepwell::inline view {
namespace {

constexpr Rgba bezel{44, 46, 54};

void drawRoundButton(Canvas& canvas, Point centre, int radius, Rgba colour, bool down, std::string_view sign) {
    const int travel = std::max(2, radius / 5);
    const Rect socket{centre.x - radius, centre.y - radius + travel, 2 * radius, 2 * radius};
    const Rect cap{socket.x, socket.y - (down ? 0 : travel), socket.w, socket.h};
    fillRounded(canvas, socket.inset(-2), radius + 2, theme::shadow.withAlpha(150));
    fillRounded(canvas, cap, radius, colour);
    fillRounded(canvas, down ? cap : Rect{cap.x + radius / 2, cap.y + 2, radius, radius / 3},
                down ? radius : radius / 6, down ? theme::shadow.withAlpha(80) : theme::white.withAlpha(70));
    if (2 * radius >= fontHeight + 8) {
        drawLabel(canvas, sign, cap, {theme::white.withAlpha(210), Align::Centre, radius >= 24 ? 3 : 1});
    }
}

void drawButtons(Canvas& canvas, Rect area, const Player& player) {
    constexpr Rgba red{214, 56, 52};
    const int radius = area.h * 3 / 20;
    const Point pad{area.x + area.w / 4, area.y + area.h / 2 - 2};
    const int reach = area.h * 3 / 11;
    drawRoundButton(canvas, pad + Point{-reach * 3 / 2, 0}, radius, bezel, player.holds(Action::Left), "←");
    drawRoundButton(canvas, pad + Point{reach * 3 / 2, 0}, radius, bezel, player.holds(Action::Right), "→");
    drawRoundButton(canvas, pad + Point{0, -reach}, radius, bezel, player.holds(Action::HardDrop), "⇊");
    drawRoundButton(canvas, pad + Point{0, reach}, radius, bezel, player.holds(Action::SoftDrop), "↓");
    drawRoundButton(canvas, {area.right() - area.w / 5, pad.y}, 2 * radius, red, player.holds(Action::TurnCw), "A");
    drawRoundButton(canvas, {area.right() - area.w / 5 - 4 * radius, pad.y + radius}, radius, red,
                    player.holds(Action::TurnCcw), "B");
}

} // namespace

HandheldPlace handheldIn(Rect space, const Ruleset& ruleset, int readoutWidth) {
    const int rim = space.h / 27;
    const int keypad = space.h / 5;
    const Rect room{space.x + rim + 4, space.y + rim + 4, space.w - 2 * rim - 8 - readoutWidth,
                    space.h - keypad - rim - 12};
    const WellLayout fitted(ruleset, room);
    const int height = fitted.whole.h + 12;
    const Rect glass{space.centreX() - (fitted.whole.w + readoutWidth) / 2 - 6, room.y + (room.h - height) / 2,
                     fitted.whole.w + readoutWidth + 12, height};
    const int width = std::clamp(glass.w + 2 * rim + 8, std::min(space.w, space.h * 5 / 8), space.w);
    const WellLayout well(ruleset, {glass.x + 7, glass.y + 7, fitted.whole.w, fitted.whole.h});
    return {{space.centreX() - width / 2, space.y, width, space.h},
            glass,
            {well.whole.right() + 6, glass.y + 8, readoutWidth - 6, glass.h - 16},
            well};
}

Rgba plasticOf(const Look& look) {
    return colourOf(look.border, {232, 182, 48});
}

void drawHandheld(Canvas& canvas, const HandheldPlace& place, const Look& look, const Player& player) {
    const Rect shell = place.shell;
    const Rgba plastic = plasticOf(look);
    const int radius = shell.h / 22;
    fillRounded(canvas, shell, radius, theme::shadow);
    fillRounded(canvas, shell.inset(2), radius - 2, plastic);
    canvas.fill({shell.x + radius, shell.y + 4, shell.w - 2 * radius, 2}, theme::white.withAlpha(120));
    canvas.fill({shell.x + 4, shell.y + radius, 2, shell.h - 2 * radius}, theme::white.withAlpha(120));
    canvas.fill({shell.right() - 8, shell.y + radius, 6, shell.h - 2 * radius}, theme::shadow.withAlpha(60));
    canvas.fill({shell.x + radius, shell.bottom() - 8, shell.w - 2 * radius, 6}, theme::shadow.withAlpha(60));
    const Rect frame = place.glass.inset(-shell.h / 60);
    fillRounded(canvas, frame, radius / 3, bezel);
    canvas.fill(place.glass, glassOf(look));
    canvas.fill({place.glass.x, place.glass.y, place.glass.w, 2}, theme::shadow.withAlpha(70));
    const int keypad = shell.h / 5 - 14;
    drawButtons(canvas, {shell.x, shell.bottom() - keypad - 6, shell.w, keypad}, player);
}

void drawReadout(Canvas& canvas, const Strings& strings, Rect readout, const Ruleset& ruleset, const Game& game,
                 const std::vector<Figure>& figures, bool hidesNext) {
    const Rgba ink = opaque(*inkTintOf(ruleset.look));
    const auto drawHeading = [&](const std::string& text) {
        drawParagraph(canvas, text, takeLine(readout, paragraphHeight(canvas, text, readout.w)), {ink, Align::Right});
    };
    if (ruleset.rules->previews > 0) {
        drawHeading(strings("figure.next"));
        if (const Rect box = takeLine(readout, 68, 8); !hidesNext) {
            drawLoosePiece(canvas, ruleset, game.player().queue.upcoming(0), box.inset(2), game.tally().level);
        }
    }
    for (const Figure& figure : figures) {
        drawHeading(figure.label);
        // Seven-segment digits are twice as wide as the font's, so a long figure is written in the font.
        if (const Rect area = takeLine(readout, lcdHeight, 12); lcdWidth(figure.digits) <= area.w) {
            drawLcd(canvas, figure.digits, area, ink);
        } else {
            drawLabel(canvas, figure.digits, area, {ink, Align::Right});
        }
    }
}

} // namespace deepwell::inline view
