#pragma once

#include "app/ports/ports.h"
#include "app/settings/settings.h"
#include "core/random.h"
#include "storage/problem.h"

#include <cstdint>
#include <string>
#include <vector>

namespace deepwell {

/// Chooses the music, from the game's tracks and the player's.
class Jukebox {
public:
    Jukebox(const Ports& ports, const Path& installFolder, const Path& playerFolder, std::uint64_t seed);

    /// Starts the music, or changes it if the settings call for that.
    void follow(const Settings& settings);

    /// A random track other than the present one. Each is heard once before any comes again.
    void playAnother();

    /// Moves on from a track that has ended or is broken.
    void update(Problems& problems);

    /// Copies a track into the player's folder and plays it. Throws InputError.
    void adopt(const Path& file);

    /// The playing file's name without its extension; empty in silence.
    [[nodiscard]] std::string track() const { return utf8(playing_.stem()); }

private:
    [[nodiscard]] std::vector<Path> wanted() const;
    void play(const Path& track);

    Speaker& speaker_;
    Desktop& desktop_;
    Random random_;
    Path ownFolder_;
    std::vector<Path> builtIn_;
    std::vector<Path> own_;
    MusicSource source_ = MusicSource::Both;
    bool shuffle_ = false;
    std::vector<Path> unheard_;
    Path playing_;
};

/// By its extension.
bool isTrack(const Path& file);

} // namespace deepwell
