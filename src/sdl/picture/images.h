#pragma once

#include "ports/skin_images.h"
#include "sdl/support/handles.h"

#include <string>

namespace deepwell::inline sdl {

/// Makes a picture upright and opaque, and no larger than any viewport needs it. `orientation` is EXIF's, from 1 to 8.
Surface asBackground(Surface picture, int orientation, BackgroundSource source);

/// Makes a picture of the widest viewport's size, whose middle `width` columns are filled by the middle of
/// `background`.
Surface croppedToViewport(SDL_Surface& background, int width);

/// Scales a row of square tiles of any size to the game's tile size, and keeps at most `count` of them.
Surface withStandardTiles(SDL_Surface& sheet, int count);

/// Draws the ring and dot of a liquid-crystal cell, in white on a transparent ground.
Surface lcdCell(int size);

std::string asPng(SDL_Surface& picture);

/// One tile of a sheet at another size. Its rim keeps its pixels and only the middle stretches, so it stays sharp.
Surface resizedTile(const SDL_Surface& sheet, int index, int size);

} // namespace deepwell::inline sdl
