#pragma once

// The frame that every full-screen menu shares.

#include "app/ports/canvas.h"
#include <string_view>

namespace deepwell {

constexpr Rect pageBody{52, 92, 696, 428};

/// The frame, its heading, and a line on the keys at the bottom left.
void drawPage(Canvas& canvas, std::string_view heading, std::string_view keys);

/// Dims the screen under a box with a question and what answers it.
void drawQuestion(Canvas& canvas, std::string_view question, std::string_view answers);

/// Where that many buttons go, at the bottom right.
constexpr Rect pageButtons(int count) {
    const int width = count * 105 - 5;
    return {pageBody.right() - width, pageBody.bottom() + 8, width, 32};
}

} // namespace deepwell
