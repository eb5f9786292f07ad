#pragma once

#include "app/ports/desktop.h"
#include "app/ports/speaker.h"
#include "core/random.h"

namespace deepwell {

/// Chooses the music.
class Jukebox {
public:
    Jukebox(Speaker& speaker, Desktop& desktop, const Path& folder, std::uint64_t seed);

    /// Loops a random track other than the present one. Each is heard once before any comes again.
    void playAnother();
    /// The playing file's name without its extension; empty in silence.
    [[nodiscard]] std::string track() const { return utf8(playing_.stem()); }

private:
    Speaker& speaker_;
    Desktop& desktop_;
    Random random_;
    std::vector<Path> tracks_;
    std::vector<Path> unheard_;
    Path playing_;
};

} // namespace deepwell
