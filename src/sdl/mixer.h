#pragma once

#include "app/ports/speaker.h"
#include "sdl/handles.h"
#include "sdl/music_player.h"

#include <SDL_mixer.h>
#include <optional>
#include <string>
#include <vector>

namespace deepwell {

class Mixer : public Speaker {
public:
    /// Having no audio device is no error. Throws if an effect is missing or broken.
    explicit Mixer(const Path& soundFolder);

    [[nodiscard]] bool available() const override { return failure_.empty(); }
    void play(Sound sound) override;
    void playTrack(const Path& track, bool looped) override;
    std::optional<TrackEnd> takeTrackEnd() override { return music_.takeEnd(); }
    void setVolumes(int music, int effects) override;

    /// Why there is no sound.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    static void close();

    LibraryScope<close> library_;
    std::string failure_;
    std::vector<Owned<Mix_Chunk, Mix_FreeChunk>> effects_;
    MusicPlayer music_;
};

} // namespace deepwell
