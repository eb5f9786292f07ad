#include "ui/widgets.h"

#include "ui/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace deepwell::inline ui {

void drawOutline(Canvas& canvas, Rect area, Rgba colour, int thickness) {
    const int side = area.h - 2 * thickness;
    canvas.fill({area.x, area.y, area.w, thickness}, colour);
    canvas.fill({area.x, area.bottom() - thickness, area.w, thickness}, colour);
    canvas.fill({area.x, area.y + thickness, thickness, side}, colour);
    canvas.fill({area.right() - thickness, area.y + thickness, thickness, side}, colour);
}

namespace {

constexpr int glyphWidth = 16;

int widthOfLcdGlyph(char glyph) {
    return glyph == ':' || glyph == '.' ? glyphWidth / 2 : glyphWidth;
}

/// Draws a frame two pixels thick, with notched corners.
void drawFrame(Canvas& canvas, Rect area, Rgba colour) {
    canvas.fill({area.x + 2, area.y, area.w - 4, 2}, colour);
    canvas.fill({area.x + 2, area.bottom() - 2, area.w - 4, 2}, colour);
    canvas.fill({area.x, area.y + 2, 2, area.h - 4}, colour);
    canvas.fill({area.right() - 2, area.y + 2, 2, area.h - 4}, colour);
}

/// Draws four battens that are lit from above, with a brass plate on each corner.
void drawWoodenFrame(Canvas& canvas, Rect area, Rgba wood) {
    drawOutline(canvas, area, wood, 4);
    drawBevel(canvas, area);
    drawOutline(canvas, area.inset(4), theme::shadow.withAlpha(150), 1);
    for (const int x : {area.x, area.right() - 6}) {
        for (const int y : {area.y, area.bottom() - 6}) {
            canvas.fill({x, y, 6, 6}, wood);
            canvas.fill({x, y, 6, 6}, theme::accent.withAlpha(120));
            canvas.fill({x + 2, y + 2, 2, 2}, theme::shadow.withAlpha(170));
        }
    }
}

} // namespace

void drawPanel(Canvas& canvas, Rect area, Rgba edge, int alpha) {
    canvas.fill({area.x + 4, area.bottom(), area.w - 4, 2}, theme::shadow.withAlpha(110));
    canvas.fill(area.inset(4), theme::panel.withAlpha(alpha));
    drawWoodenFrame(canvas, area, edge);
}

void drawPlate(Canvas& canvas, Rect area, Rgba edge) {
    drawPanel(canvas, area, edge, 255);
}

void drawButton(Canvas& canvas, Rect area, std::string_view label, bool lit) {
    const Rect face = area.inset(2);
    canvas.fill(face, lit ? theme::buttonLit : theme::button);
    drawBevel(canvas, face);
    drawFrame(canvas, area, lit ? theme::accent : theme::edge);
    drawLabel(canvas, label, face, {theme::text, Align::Centre});
}

void drawBevel(Canvas& canvas, Rect area) {
    canvas.fill({area.x, area.y, area.w, 2}, theme::white.withAlpha(36));
    canvas.fill({area.x, area.bottom() - 2, area.w, 2}, theme::shadow.withAlpha(90));
}

void fillRounded(Canvas& canvas, Rect area, int radius, Rgba colour) {
    constexpr int step = 2;
    radius = std::min({radius, area.w / 2, area.h / 2}) / step * step;
    for (int y = 0; y < radius; y += step) {
        const int above = radius - y - 1;
        const int inset = (radius - static_cast<int>(std::sqrt(radius * radius - above * above))) / step * step;
        canvas.fill({area.x + inset, area.y + y, area.w - 2 * inset, step}, colour);
        canvas.fill({area.x + inset, area.bottom() - y - step, area.w - 2 * inset, step}, colour);
    }
    canvas.fill({area.x, area.y + radius, area.w, area.h - 2 * radius}, colour);
}

int firstRowShown(int first, int selected, int shown, int count) {
    first = std::max(std::min(first, selected - 1), selected + 2 - shown);
    return std::max(0, std::min(first, count - shown));
}

void drawScrollBar(Canvas& canvas, Rect area, int first, int shown, int count) {
    if (count > shown) {
        const int length = std::max(8, area.h * shown / count);
        const auto offset = static_cast<int>(std::int64_t{area.h - length} * first / (count - shown));
        canvas.fill({area.right() - 4, area.y, 4, area.h}, theme::panel);
        canvas.fill({area.right() - 4, area.y + offset, 4, length}, theme::faint);
    }
}

std::optional<int> scrollBarClick(const MouseEvent& event, Rect area, int shown, int count) {
    const Rect target{area.right() - 8, area.y, 12, area.h};
    if (event.kind != MouseEvent::Kind::Press || count <= shown || !target.contains(event.at)) {
        return std::nullopt;
    }
    const auto middle = static_cast<int>(std::int64_t{event.at.y - area.y} * count / area.h);
    return std::clamp(middle - shown / 2, 0, count - shown);
}

int lcdWidth(std::string_view figure) {
    return std::accumulate(figure.begin(), figure.end(), 0,
                           [](int sum, char glyph) { return sum + widthOfLcdGlyph(glyph); });
}

void drawLcd(Canvas& canvas, std::string_view figure, Rect area, Rgba colour) {
    constexpr std::string_view glyphs = "0123456789:.-";
    const auto drawGlyph = [&](char glyph, int x, int width, Rgba tint) {
        canvas.picture(Picture::Digits, {static_cast<int>(glyphs.find(glyph)) * glyphWidth, 0, width, lcdHeight},
                       {x, area.y}, tint);
    };
    for (int x = area.right(); !figure.empty() || x - glyphWidth >= area.x;) {
        const char glyph = figure.empty() ? ' ' : figure.back();
        figure.remove_suffix(figure.empty() ? 0 : 1);
        const int width = widthOfLcdGlyph(glyph);
        x -= width;
        if (width == glyphWidth) {
            drawGlyph('8', x, width, colour.withAlpha(20));
        }
        if (glyphs.find(glyph) != std::string_view::npos) {
            // A seven-segment 1 stands at the right of its cell, where it would cling to the next digit, so
            // it is moved left.
            drawGlyph(glyph, glyph == '1' ? x - 4 : x, width, colour);
        }
    }
}

} // namespace deepwell::inline ui
