#pragma once

#include "config/settings.h"
#include "core/random.h"
#include "ports/ports.h"
#include "storage/problem.h"
#include "text/strings.h"
#include "ui/notices.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace deepwell::inline view {

/// Chooses the music, from the game's tracks and the player's.
class Playlist {
public:
    Playlist(const Ports& ports, const Strings& strings, Notices& notices, const Path& installFolder,
             const Path& playerFolder, std::uint64_t seed);

    /// Starts the music, or changes it if the settings call for that.
    void follow(const Settings& settings, Problems& problems);

    /// Plays a random track other than the present one. Each track is heard once before any is repeated.
    void playAnother();
    /// Changes the track for a new game, unless the player has chosen one by name.
    void onNewGame();
    /// Changes to one of the game's tracks, unless the player has chosen one by name or wants only their own.
    void suggest(std::string_view name);
    /// The names of the tracks that the settings allow, without their extensions.
    [[nodiscard]] std::vector<std::string> names() const;

    /// Moves on from a track that has ended or is broken, and starts the music again on a new audio device.
    void update(Problems& problems);

    /// Copies a track into the player's folder and plays it. Returns false for a file that is not meant as music,
    /// and throws InputError for one that is but can't be used.
    bool adopt(const Path& file);

    /// The name of the file that is playing, without its extension. It is empty if nothing is playing.
    [[nodiscard]] std::string track() const { return utf8(playing_.stem()); }

private:
    [[nodiscard]] std::vector<Path> wanted() const;
    void play(const Path& track);
    [[nodiscard]] std::optional<Path> chosenTrack() const;
    void playChosen(Problems& problems);
    void scanOwnFolder(Problems& problems);
    [[nodiscard]] static Diagnostic whyUnplayable(const Path& file);

    Speaker& speaker_;
    Desktop& desktop_;
    const Strings& strings_;
    Notices& notices_;
    Random random_;
    Path ownFolder_;
    std::vector<Path> builtIn_;
    std::vector<Path> own_;
    std::optional<MusicSource> source_;
    bool shuffle_ = false;
    std::string chosen_;
    std::vector<Path> unheard_;
    Path playing_;
};

} // namespace deepwell::inline view
