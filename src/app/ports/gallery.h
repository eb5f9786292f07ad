#pragma once

#include "files/disk.h"

#include <string>

namespace deepwell {

/// The pictures of the canvas that a skin can change. Each call throws InputError for a file that can't be used,
/// and then changes nothing.
class Gallery {
public:
    virtual ~Gallery() = default;

    /// Crops and scales the picture to fill the canvas.
    virtual void loadBackground(const Path& picture) = 0;
    [[nodiscard]] virtual std::string backgroundAsPng() const = 0;

    /// Replaces as many tiles as the sheet has.
    virtual void loadTiles(const Path& sheet) = 0;

    /// Draws a translucent sheet over the tiles.
    virtual void markTiles(const Path& sheet) = 0;
};

} // namespace deepwell
