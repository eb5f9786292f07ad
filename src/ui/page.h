#pragma once

// The area for content inside the frame that every full-screen menu shares.

#include "ports/canvas.h"

#include <string_view>

namespace deepwell::inline ui {

constexpr Rect pageBody{52, 92, 696, 428};

/// Returns the area for `count` buttons at the bottom right of a page.
constexpr Rect pageButtons(int count, int pitch = 105) {
    const int width = count * pitch - 5;
    return {pageBody.right() - width, pageBody.bottom() + 8, width, 32};
}

/// The area for the buttons under the text of `drawQuestion`.
constexpr Rect questionButtons{298, 330, 205, 30};

/// Draws a page's frame and heading, and the help on its keys at the bottom left.
void drawPage(Canvas& canvas, std::string_view heading, std::string_view keys, Rect buttons = pageButtons(2));

/// Dims the screen, and draws a box with a question and a text that says how to answer it.
void drawQuestion(Canvas& canvas, std::string_view question, std::string_view answers);

} // namespace deepwell::inline ui
