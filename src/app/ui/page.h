#pragma once

// The frame that every full-screen menu shares.

#include "app/ports/canvas.h"

namespace deepwell {

constexpr Rect pageBody{52, 92, 696, 428};

/// The frame, its heading, and a line on the keys at the bottom left.
void drawPage(Canvas& canvas, std::string_view heading, std::string_view keys);

/// Where that many buttons go, at the bottom right.
constexpr Rect pageButtons(int count) {
    const int width = count * 105 - 5;
    return {pageBody.right() - width, pageBody.bottom() + 8, width, 32};
}

} // namespace deepwell
