#include "sdl/mixer.h"

#include <utility>

namespace deepwell::inline sdl {
namespace {

/// Loudness is heard on a curve, so equal steps of the setting need growing steps of gain.
int gainOf(int percent) {
    return (MIX_MAX_VOLUME * percent * (percent + 25) + 12499) / 12500;
}

Owned<Mix_Chunk, Mix_FreeChunk> loadEffect(const Path& folder, std::size_t index) {
    const std::string file = utf8(folder / soundNames.at(index)) + ".wav";
    return Owned<Mix_Chunk, Mix_FreeChunk>(loadedFrom(Mix_LoadWAV(file.c_str()), file));
}

} // namespace

Mixer::Output::Output(const Path& soundFolder) : effects(soundNames.size()) {
    Mix_AllocateChannels(16);
    // Each effect is read and let go, so that a broken one is found now and its later loading is quick.
    for (std::size_t index = 0; index < effects.size(); ++index) {
        loadEffect(soundFolder, index);
    }
}

Mixer::Mixer(Path soundFolder) : soundFolder_(std::move(soundFolder)) {
    // SDL's own resampler drops a fraction of a frame from each buffer, which clicks. This chooses libsamplerate.
    SDL_SetHint(SDL_HINT_AUDIO_RESAMPLING_MODE, "fast");
    open();
    // SDL announces the devices that were there all along, and that must not count as a change.
    devices_.takeChange();
}

void Mixer::open() {
    // This buffer gives 23 ms of delay. Halving it takes 50% more CPU time, since each wake decodes with a cold cache.
    constexpr int bufferFrames = 1024;
    if (Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, bufferFrames) != 0) {
        failure_ = std::string("no audio device, so the game is silent: ") + SDL_GetError();
        return;
    }
    output_.emplace(soundFolder_);
    setVolumes(musicVolume_, effectsVolume_);
}

bool Mixer::reconnect() {
    if (devices_.takeLoss()) {
        output_.reset();
    }
    // A system may announce a device a moment before it can be opened, so each change earns a few attempts.
    if (devices_.takeChange()) {
        attemptsLeft_ = 5;
        nextAttempt_ = 0;
    }
    if (available() || attemptsLeft_ == 0 || SDL_GetTicks64() < nextAttempt_) {
        return false;
    }
    --attemptsLeft_;
    nextAttempt_ = SDL_GetTicks64() + 1000;
    open();
    return available();
}

void Mixer::play(Sound sound) {
    if (output_) {
        const auto index = static_cast<std::size_t>(sound);
        auto& effect = output_->effects[index];
        if (!effect) {
            effect = loadEffect(soundFolder_, index);
        }
        Mix_PlayChannel(-1, effect.get(), 0);
    }
}

std::string Mixer::formatOf(const Path& file) {
    return output_ ? output_->music.formatOf(file) : "";
}

void Mixer::playTrack(const Path& track, bool looped) {
    if (output_) {
        output_->music.play(track, looped);
    }
}

std::optional<TrackEnd> Mixer::takeTrackEnd() {
    return output_ ? output_->music.takeEnd() : std::nullopt;
}

void Mixer::setVolumes(int music, int effects) {
    musicVolume_ = music;
    effectsVolume_ = effects;
    if (output_) {
        Mix_VolumeMusic(gainOf(music));
        Mix_Volume(-1, gainOf(effects));
    }
}

} // namespace deepwell::inline sdl
