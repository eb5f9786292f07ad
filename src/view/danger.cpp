#include "view/danger.h"

#include "ui/widgets.h"

#include <cmath>

namespace deepwell::inline view {
namespace {

constexpr Millis pulseStep{200};
constexpr int stepsInAPulse = 6;
constexpr Millis reliefTime = 4 * pulseStep;

} // namespace

Danger::Change Danger::follow(const Game& game, Millis now) {
    // The warning ends at a lower height than it begins, so that a stack at the limit does not make it flicker.
    const int percent = 100 * game.well().stackHeight() / game.rules().height;
    const bool high = !game.over() && !game.mode().sandbox && percent >= (high_ ? 62 : 75);
    if (std::exchange(high_, high) == high || game.over()) {
        return Change::None;
    }
    reliefEnds_ = high ? Millis::min() : now + reliefTime;
    return high ? Change::Entered : Change::Escaped;
}

Millis Danger::nextChange(Millis now, bool pulsing) const {
    return (high_ && pulsing) || now < reliefEnds_ ? (now / pulseStep + 1) * pulseStep : never;
}

void Danger::draw(Canvas& canvas, const WellLayout& layout, Millis now, bool pulsing) const {
    if (!high_ && now >= reliefEnds_) {
        return;
    }
    const auto beat = static_cast<int>(std::abs(now / pulseStep % stepsInAPulse - stepsInAPulse / 2));
    const int strength = !high_ ? 1 + static_cast<int>((reliefEnds_ - now) / pulseStep) : pulsing ? 3 + beat : 4;
    const Rgba colour = high_ ? Rgba{255, 48, 40} : theme::lcd;
    constexpr int bands = 5;
    for (int band = 0; band < bands; ++band) {
        canvas.fill({layout.area.x, layout.area.y + band * layout.cell, layout.area.w, layout.cell},
                    colour.withAlpha(3 * strength * (bands - band)));
    }
    drawOutline(canvas, layout.area.inset(-3), colour, 3);
}

} // namespace deepwell::inline view
