#pragma once

#include "app/ports/speaker.h"
#include "core/types.h"
#include "sdl/handles.h"

#include <SDL_mixer.h>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace deepwell {

/// Opens and plays tracks on a thread of its own, since opening a long MP3 can take many frames.
class MusicPlayer {
public:
    MusicPlayer() : thread_([this](const std::stop_token& stop) { run(stop); }) {}

    void play(const Path& track, bool looped);
    std::optional<TrackEnd> takeEnd();

private:
    struct Request {
        Path track;
        bool looped = true;
    };

    void run(const std::stop_token& stop);
    /// Returns what went wrong, if anything did.
    std::optional<TrackEnd> start(const Request& request);

    std::mutex mutex_;
    std::condition_variable_any asked_;
    std::optional<Request> request_;
    std::optional<TrackEnd> end_;

    // Only the thread touches these two.
    Owned<Mix_Music, Mix_FreeMusic> music_;
    Path playing_;

    std::jthread thread_;
};

} // namespace deepwell
