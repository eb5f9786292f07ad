#pragma once

#include "app/ports/canvas.h"
#include "core/rules.h"

#include <algorithm>

namespace deepwell {

/// Where a well and its cells lie on the canvas.
struct WellLayout {
    /// The largest whole-pixel cells that fit, standing on the floor of `space`.
    WellLayout(const Rules& rules, Rect space)
        : cell(std::min(space.w / rules.width, space.h / rules.height)),
          area{space.centreX() - cell * rules.width / 2, space.bottom() - cell * rules.height, cell * rules.width,
               cell * rules.height} {}

    [[nodiscard]] Rect cellAt(Point at) const {
        return {area.x + at.x * cell, area.bottom() - (at.y + 1) * cell, cell, cell};
    }
    [[nodiscard]] Rect rowAt(int y) const { return {area.x, cellAt({0, y}).y, area.w, cell}; }

    int cell;
    Rect area;
};

/// The shaft in the background picture.
constexpr Rect shaft{260, 10, 280, 580};

} // namespace deepwell
