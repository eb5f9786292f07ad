#pragma once

#include "app/ports/speaker.h"
#include "sdl/handles.h"

#include <SDL_mixer.h>

#include <vector>

namespace deepwell {

class Mixer : public Speaker {
public:
    /// Having no audio device is no error. Throws if an effect is missing or broken.
    explicit Mixer(const Path& soundFolder);

    [[nodiscard]] bool available() const override { return failure_.empty(); }
    void play(Sound sound) override;
    void loop(const Path& track) override;
    void setVolumes(int music, int effects) override;

    /// Why there is no sound.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    static void close();

    LibraryScope<close> library_;
    std::string failure_;
    std::vector<Owned<Mix_Chunk, Mix_FreeChunk>> effects_;
    Owned<Mix_Music, Mix_FreeMusic> music_;
};

} // namespace deepwell
