#include "sdl/mixer.h"

namespace deepwell {
namespace {

/// Loudness is heard on a curve, so equal steps of the setting need growing steps of gain.
int gainOf(int percent) {
    return (MIX_MAX_VOLUME * percent * (percent + 25) + 12499) / 12500;
}

} // namespace

Mixer::Mixer(const Path& soundFolder) {
    // 23 ms of delay. Half that costs half as much CPU again, since each wake decodes with a cold cache.
    constexpr int bufferFrames = 1024;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 || Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, bufferFrames) != 0) {
        failure_ = std::string("no audio device, so the game is silent: ") + SDL_GetError();
        return;
    }
    Mix_AllocateChannels(16);
    for (const std::string_view name : soundNames) {
        const std::string file = utf8(soundFolder / name) + ".wav";
        effects_.emplace_back(required(Mix_LoadWAV(file.c_str()), file));
    }
}

void Mixer::close() {
    Mix_CloseAudio();
    Mix_Quit();
}

void Mixer::play(Sound sound) {
    if (available()) {
        Mix_PlayChannel(-1, effects_[static_cast<std::size_t>(sound)].get(), 0);
    }
}

void Mixer::playTrack(const Path& track, bool looped) {
    if (available()) {
        music_.play(track, looped);
    }
}

void Mixer::setVolumes(int music, int effects) {
    if (available()) {
        Mix_VolumeMusic(gainOf(music));
        Mix_Volume(-1, gainOf(effects));
    }
}

} // namespace deepwell
