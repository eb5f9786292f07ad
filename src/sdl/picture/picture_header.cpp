#include "sdl/picture/picture_header.h"

#include <cstdlib>
#include <string>

namespace deepwell {

namespace {

std::uint32_t bigEndian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes) {
        number = number << 8 | static_cast<std::uint8_t>(byte);
    }
    return number;
}

std::uint32_t littleEndian(std::string_view bytes) {
    return bigEndian(std::string(bytes.rbegin(), bytes.rend()));
}

std::optional<PictureHeader> jpegHeader(std::string_view bytes) {
    constexpr std::size_t frameHeaderLength = 9;
    for (std::size_t at = 2; at + frameHeaderLength <= bytes.size() && bytes[at] == '\xFF';) {
        const std::uint32_t marker = bigEndian(bytes.substr(at + 1, 1));
        if (marker >= 0xC0 && marker <= 0xC2) {
            // A decoder would paint the missing part of a cut-off file grey, and call that a success.
            const bool whole = bytes.find("\xFF\xD9", at) != std::string_view::npos;
            return whole ? std::optional(PictureHeader{"JPG", bigEndian(bytes.substr(at + 7, 2)),
                                                       bigEndian(bytes.substr(at + 5, 2))})
                         : std::nullopt;
        }
        at += marker == 0xFF ? 1 : 2 + bigEndian(bytes.substr(at + 2, 2));
    }
    return std::nullopt;
}

} // namespace

std::optional<PictureHeader> readPictureHeader(std::string_view bytes) {
    if (constexpr std::size_t shortest = 26; bytes.size() < shortest) {
        return std::nullopt;
    }
    if (bytes.starts_with("\x89PNG") && bytes.substr(12, 4) == "IHDR") {
        return PictureHeader{"PNG", bigEndian(bytes.substr(16, 4)), bigEndian(bytes.substr(20, 4))};
    }
    if (constexpr unsigned usualHeader = 40;
        bytes.starts_with("BM") && littleEndian(bytes.substr(14, 4)) >= usualHeader) {
        // A negative height stands for rows from the top down.
        const std::int64_t height = static_cast<std::int32_t>(littleEndian(bytes.substr(22, 4)));
        return PictureHeader{"BMP", littleEndian(bytes.substr(18, 4)), std::abs(height)};
    }
    return bytes.starts_with("\xFF\xD8") ? jpegHeader(bytes) : std::nullopt;
}

} // namespace deepwell
