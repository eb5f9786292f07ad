#pragma once

#include "ui/theme.h"

#include <functional>
#include <string>
#include <vector>

namespace deepwell::inline ui {

constexpr int panelPadding = 12;
constexpr int panelGap = 8;

/// A framed box of a known height, ready to be placed.
struct Panel {
    int height = 0;
    /// Draws the panel's contents. It is given the area inside the padding.
    std::function<void(Canvas&, Rect)> draw;
    Rgba edge = theme::edge;
};

struct TableRow {
    std::string label;
    /// As many values as fit are shown on the right, with slashes between them.
    std::vector<std::string> values;
};

/// Makes a panel of labels and values. The heading may be empty.
Panel tablePanel(std::string heading, std::vector<TableRow> rows, Rgba valueColour = theme::accent);
/// Wrapped text, with room for that many `lines`.
Panel textPanel(std::string text, int lines, Rgba colour);

/// Makes a text panel as tall as the `usual` panel that it replaces, so that the panels around it stay where they are.
Panel textInPlaceOf(const Panel& usual, std::string text, Rgba colour);

/// A heading over `contentHeight` pixels that `drawContent` fills.
Panel headedPanel(std::string heading, int contentHeight, std::function<void(Canvas&, Rect)> drawContent);

/// Returns the total height of the panels, including the gap under each.
int heightOf(const std::vector<Panel>& panels);

/// Draws the panels as a stack that stands on the bottom of `column`, with the first panel on top. The last ones are
/// left out if they don't fit.
void drawPanels(Canvas& canvas, const std::vector<Panel>& panels, Rect column);

/// Stacks panels from the top of `column` downwards, and returns the part of the column that is left under them.
Rect hangPanels(Canvas& canvas, const std::vector<Panel>& panels, Rect column);

} // namespace deepwell::inline ui
