#pragma once

#include "core/game.h"
#include "rules/ruleset.h"
#include "text/strings.h"
#include "ui/panels.h"

#include <cstdint>
#include <optional>

namespace deepwell::inline view {

// The panels that these functions return keep references to the arguments, so draw them at once.

struct Figure {
    std::string label;
    std::string digits;
    Rgba colour = theme::lcd;
    /// How many times the font's size it has, if it is one of the large figures.
    int scale = 2;
};

/// The figures that matter in the game's mode. A `record` of 0 is one that has yet to be set. Without a record, its
/// figure is left out.
std::vector<Figure> figuresOf(const Strings& strings, const Game& game, std::optional<std::int64_t> record);

/// The first `large` figures are twice the size, and the rest are rows of a table.
Panel figuresPanel(const std::vector<Figure>& figures, std::size_t large);

/// Returns `panel` with a sign added at its top, which names the ruleset and the mode.
Panel underName(const std::string& ruleset, const std::string& mode, const Panel& panel);

Panel pacePanel(const Strings& strings, const Game& game);
Panel holdPanel(const Strings& strings, const Ruleset& ruleset, const Game& game, int seat);

/// Makes the panel of the next pieces. If there are several, each is at most `tallest` pixels high.
Panel nextPanel(const Strings& strings, const Ruleset& ruleset, const Game& game, int seat, int tallest = 92);

} // namespace deepwell::inline view
