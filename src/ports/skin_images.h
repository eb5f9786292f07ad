#pragma once

#include "files/disk.h"
#include "text/input_error.h"

#include <cstdint>
#include <string>

namespace deepwell::inline ports {

// A small file can unpack to gigabytes, so a picture has these limits.
constexpr int mostPictureMegapixels = 128;
constexpr int longestPictureSide = 30'000;
constexpr int mostPictureMegabytes = 128;

/// Where a background comes from. A skin's may be painted to line up with the well, so it is widened differently from a
/// picture that the player dropped on the window.
enum class BackgroundSource : std::uint8_t { Skin, Dropped };

/// The pictures of the canvas that a skin can change. Each call throws InputError for a file that can't be
/// used, and then changes nothing.
class SkinImages {
public:
    virtual ~SkinImages() = default;

    /// Whether the file's contents are in a format that can be loaded. Unlike the other calls, this never throws.
    [[nodiscard]] virtual bool isPicture(const Path& file) const = 0;

    /// Turns the picture upright, then crops and scales it to fill the canvas.
    virtual void loadBackground(const Path& picture, BackgroundSource source) = 0;
    [[nodiscard]] virtual std::string backgroundAsPng() const = 0;
    /// Loads `Picture::Depths` and `Picture::Sprites`, which belong to one of the game's own backgrounds.
    virtual void loadScenery(const Path& depths, const Path& sprites) = 0;

    /// Replaces as many tiles as the sheet has. They are squares as high as the sheet.
    virtual void loadTiles(const Path& sheet) = 0;

    /// Draws a translucent sheet over the tiles.
    virtual void markTiles(const Path& sheet) = 0;
};

} // namespace deepwell::inline ports
