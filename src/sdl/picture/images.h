#pragma once

#include "files/disk.h"
#include "sdl/handles.h"

namespace deepwell {

/// Loads a PNG as ARGB. Throws, naming the file, if it is missing, broken or smaller than `least`.
Surface loadImage(const Path& file, Point least);

/// One tile of a sheet at another size. Its rim keeps its pixels and only the middle stretches, so it stays sharp.
Surface resizedTile(const SDL_Surface& sheet, int index, int size);

} // namespace deepwell
