#pragma once

#include "files/field.h"

#include <optional>

namespace deepwell {

/// 0xRRGGBB, or none for the game's usual colour.
using Tint = std::optional<std::uint32_t>;

/// How a ruleset is drawn. None of it changes play.
struct Look {
    /// A ring of tiles around the well.
    Tint wall;
    Tint well;
    Tint border;
    Tint falling;
    Tint settled;
    Tint gameOver;
    /// Shows the time, pieces a second and keys a piece in every mode.
    bool showPace = false;

    bool operator==(const Look&) const = default;
};

std::vector<Field> lookKeys(Look& look);

/// "#RRGGBB", or "" for none.
Field tintField(std::string key, Tint& tint);

} // namespace deepwell
