#pragma once

#include "core/types.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace deepwell {

struct PictureHeader {
    /// As SDL_image names it.
    const char* type;
    std::int64_t width;
    std::int64_t height;
};

/// Reads the size of a PNG, JPEG or BMP without decoding it, since a small file can unpack to gigabytes.
/// None for any other file, or for one that is plainly cut short.
std::optional<PictureHeader> readPictureHeader(std::string_view bytes);

} // namespace deepwell
