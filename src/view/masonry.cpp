#include "view/masonry.h"

#include "ui/widgets.h"

#include <algorithm>

namespace deepwell::inline view {
namespace {

void drawPennant(Canvas& canvas, Point top) {
    constexpr Rgba cloth{172, 44, 52};
    canvas.fill({top.x - 18, top.y, 36, 4}, theme::edge);
    canvas.fill({top.x - 14, top.y + 4, 28, 30}, cloth);
    for (int step = 0; step < 6; ++step) {
        canvas.fill({top.x - 12 + 2 * step, top.y + 34 + 2 * step, 24 - 4 * step, 2}, cloth);
    }
    canvas.fill({top.x - 9, top.y + 12, 18, 6}, theme::accent);
    canvas.fill({top.x - 3, top.y + 18, 6, 6}, theme::accent);
}

} // namespace

void drawMasonry(Canvas& canvas, Rect area, Rgba stone, int course) {
    const int length = 2 * course;
    const int joint = std::max(1, course / 10);
    canvas.fill(area, stone);
    // The courses are counted from the bottom of the canvas, so that neighbouring areas line up.
    for (int row = (safeArea.h - area.bottom()) / course; safeArea.h - row * course > area.y; ++row) {
        const int top = safeArea.h - (row + 1) * course;
        for (int x = (area.x / length - 2) * length + row % 2 * course; x < area.right(); x += length) {
            const auto shade = [&](Rect part, Rgba colour) {
                if (const Rect shown = overlap(part, area); !isEmpty(shown)) {
                    canvas.fill(shown, colour);
                }
            };
            shade({x, top, length, course}, theme::shadow.withAlpha(std::abs(x / course * 7 + row * 11) % 5 * 14));
            shade({x, top, length, joint}, theme::white.withAlpha(44));
            shade({x, top + course - joint, length, joint}, theme::shadow.withAlpha(170));
            shade({x + length - joint, top, joint, course}, theme::shadow.withAlpha(170));
        }
    }
}

void drawKeep(Canvas& canvas, Rect well, Rgba stone) {
    constexpr int course = 24;
    constexpr int parapetHeight = 2 * course;
    const int half = std::max(well.w / 2 + 12, 180);
    const Rect tower{well.centreX() - half, 0, 2 * half, safeArea.h};
    const Rect parapet{tower.x - 24, 0, tower.w + 48, parapetHeight};
    for (const Rect wall : {Rect{tower.x, 0, tower.w, well.y}, Rect{tower.x, well.y, well.x - tower.x, well.h},
                            Rect{well.right(), well.y, tower.right() - well.right(), well.h},
                            Rect{tower.x, well.bottom(), tower.w, tower.bottom() - well.bottom()}}) {
        drawMasonry(canvas, wall, stone, course);
    }
    drawOutline(canvas, tower, theme::shadow.withAlpha(170), 2);
    if (well.y < parapetHeight + 50) {
        return;
    }
    drawMasonry(canvas, parapet, stone, course);
    drawOutline(canvas, parapet, theme::shadow.withAlpha(170), 2);
    canvas.fill({tower.x, parapet.bottom(), tower.w, 6}, theme::shadow.withAlpha(110));
    for (int x = parapet.centreX() % 64 + parapet.x / 64 * 64 - 12; x + 24 < parapet.right(); x += 64) {
        if (x > parapet.x) {
            canvas.fill({x, 0, 24, course - 2}, {20, 20, 48});
        }
    }
    for (const int offset : {-128, 0, 128}) {
        drawPennant(canvas, {tower.centreX() + offset, parapet.bottom() + 6});
    }
}

} // namespace deepwell::inline view
