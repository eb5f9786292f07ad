#pragma once

#include "files/disk.h"
#include "sdl/handles.h"

#include <string>

namespace deepwell {

constexpr int longestPictureSide = 8192;

/// Loads a PNG, JPEG or BMP as ARGB. Throws InputError if it is missing, broken, too large or smaller than `least`.
Surface loadImage(const Path& file, Point least);

/// The middle of the picture, scaled to fill the canvas, over black.
Surface croppedToCanvas(Surface picture);

std::string asPng(SDL_Surface& picture);

/// One tile of a sheet at another size. Its rim keeps its pixels and only the middle stretches, so it stays sharp.
Surface resizedTile(const SDL_Surface& sheet, int index, int size);

} // namespace deepwell
