#pragma once

#include "app/ports/desktop.h"
#include "app/ports/gallery.h"
#include "app/ports/speaker.h"

namespace deepwell {

/// All that the app needs of a platform, apart from a canvas and events.
struct Ports {
    Speaker& speaker;
    Desktop& desktop;
    Gallery& gallery;
};

} // namespace deepwell
