#include "sdl/window_place.h"

#include "sdl/picture/scaler.h"

#include <algorithm>

namespace deepwell::inline sdl {

namespace {

Rect centred(Point size, Rect display) {
    return {display.x + std::max(0, display.w - size.x) / 2, display.y + std::max(0, display.h - size.y) / 2, size.x,
            size.y};
}

} // namespace

Rect broughtOnScreen(Rect wanted, const std::vector<Rect>& displays) {
    constexpr Point grip{100, 30};
    wanted.w = std::max(wanted.w, safeArea.w / 2);
    wanted.h = std::max(wanted.h, safeArea.h / 2);
    for (const Rect display : displays) {
        const Rect seen = overlap({wanted.x, wanted.y, wanted.w, grip.y}, display);
        if (seen.w >= grip.x && seen.h == grip.y && wanted.w <= display.w && wanted.h <= display.h) {
            return wanted;
        }
    }
    const Rect first = displays.front();
    return wanted.w <= first.w && wanted.h <= first.h ? centred({wanted.w, wanted.h}, first) : usualPlace(first);
}

Rect usualPlace(Rect display) {
    const Rect fitted = letterbox({display.w * 4 / 5, display.h * 4 / 5});
    // A window that would be less than 10% larger than the canvas gets the canvas's own size, so that no
    // pixel is scaled.
    return centred(fitted.h < safeArea.h * 11 / 10 ? Point{safeArea.w, safeArea.h} : Point{fitted.w, fitted.h},
                   display);
}

} // namespace deepwell::inline sdl
