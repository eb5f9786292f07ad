#pragma once

#include "app/ports/canvas.h"
#include "rules/ruleset.h"

#include <algorithm>

namespace deepwell {

/// Where a well and its cells lie on the canvas.
struct WellLayout {
    /// The largest whole-pixel cells that fit, standing on the floor of `space`.
    WellLayout(const Ruleset& ruleset, Rect space) {
        const Rules& rules = *ruleset.rules;
        const int wall = ruleset.look.wall ? 1 : 0;
        const int headroom = std::max(wall, std::min(rules.hiddenRows, 2));
        cell = std::min(space.w / (rules.width + 2 * wall), space.h / (rules.height + headroom + wall));
        area = {space.centreX() - cell * rules.width / 2, space.bottom() - cell * (rules.height + wall),
                cell * rules.width, cell * rules.height};
        whole = {area.x - cell * wall, area.y - cell * headroom, area.w + 2 * cell * wall,
                 area.h + cell * (headroom + wall)};
    }

    [[nodiscard]] Rect cellAt(Point at) const {
        return {area.x + at.x * cell, area.bottom() - (at.y + 1) * cell, cell, cell};
    }
    [[nodiscard]] Rect rowAt(int y) const { return {area.x, cellAt({0, y}).y, area.w, cell}; }
    /// `pixel` lies within `area`.
    [[nodiscard]] Point cellUnder(Point pixel) const {
        return {(pixel.x - area.x) / cell, (area.bottom() - 1 - pixel.y) / cell};
    }

    int cell = 0;
    /// The visible rows.
    Rect area;
    /// With the wall, and the rows above the rim that pieces enter in.
    Rect whole;
};

/// The shaft in the background picture.
constexpr Rect shaft{260, 10, 280, 580};
/// What a lone well may fill; the panels make way for it.
constexpr Rect roomForWell{216, 10, 368, 580};

} // namespace deepwell
