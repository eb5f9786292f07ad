#pragma once

#include "ports/input.h"
#include "ui/theme.h"

#include <optional>
#include <string_view>

namespace deepwell::inline ui {

constexpr int lcdHeight = 26;

void drawOutline(Canvas& canvas, Rect area, Rgba colour, int thickness = 1);
/// Draws a translucent framed box, through which the background shows.
void drawPanel(Canvas& canvas, Rect area, Rgba edge, int alpha = theme::panel.a);
/// Draws an opaque framed box, for anything that lies over other text.
void drawPlate(Canvas& canvas, Rect area, Rgba edge = theme::edge);
void drawButton(Canvas& canvas, Rect area, std::string_view label, bool lit);

/// Lights the top edge of an area and shades its bottom edge.
void drawBevel(Canvas& canvas, Rect area);

/// Fills an area whose corners are rounded in steps of two pixels, like the painting's.
void fillRounded(Canvas& canvas, Rect area, int radius, Rgba colour);

/// Returns the first row to show. It scrolls as little as it can while keeping the selected row and its neighbours in
/// sight, so that clicking the last visible row scrolls on.
int firstRowShown(int first, int selected, int shown, int count);
/// If the event is a click on that scroll bar, this returns the first row that the list should show.
std::optional<int> scrollBarClick(const MouseEvent& event, Rect area, int shown, int count);

/// Draws a scroll bar along the right edge of `area`, unless all `count` rows are shown.
void drawScrollBar(Canvas& canvas, Rect area, int first, int shown, int count);

/// Draws digits and `:.-` in seven segments, aligned to the right. Unlit digits fill the rest of the area.
void drawLcd(Canvas& canvas, std::string_view figure, Rect area, Rgba colour);
int lcdWidth(std::string_view figure);

} // namespace deepwell::inline ui
