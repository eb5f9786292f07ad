#pragma once

#include "app/context.h"

namespace deepwell {

/// A panel of the keys that these rules use.
void drawKeyHelp(Canvas& canvas, const Context& context, const Rules& rules, Rect panel);
/// A panel with the track's name and the keys for sound.
void drawMusicHelp(Canvas& canvas, const Context& context, Rect panel);

std::string trackTitle(const Context& context);

} // namespace deepwell
