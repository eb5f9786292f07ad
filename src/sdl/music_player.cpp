#include "sdl/music_player.h"

#include <utility>

namespace deepwell {

void MusicPlayer::play(const Path& track, bool looped) {
    const std::scoped_lock lock(mutex_);
    request_ = {track, looped};
    end_.reset();
    asked_.notify_one();
}

std::optional<TrackEnd> MusicPlayer::takeEnd() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(end_, std::nullopt);
}

void MusicPlayer::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    // SDL's hook for a track's end runs with the audio locked, so the end is watched for instead.
    for (bool willEnd = false; !stop.stop_requested();) {
        asked_.wait_for(lock, stop, willEnd ? Millis(200) : Millis(3'600'000), [this] { return request_.has_value(); });
        const std::optional<Request> request = std::exchange(request_, std::nullopt);
        lock.unlock();
        std::optional<TrackEnd> end;
        if (request) {
            end = start(*request);
        } else if (willEnd && Mix_PlayingMusic() == 0) {
            end.emplace();
        }
        willEnd = !end && (request ? !request->looped : willEnd);
        lock.lock();
        if (end && !request_) {
            end_ = end;
            wakeMainLoop();
        }
    }
}

std::optional<TrackEnd> MusicPlayer::start(const Request& request) {
    const int plays = request.looped ? -1 : 1;
    if (request.track == playing_ && Mix_PlayingMusic() != 0) {
        const double position = Mix_GetMusicPosition(music_.get());
        if (Mix_FadeInMusicPos(music_.get(), plays, 0, position) == 0) {
            return std::nullopt;
        }
    }
    // Opening a pipe or a device could wait for ever.
    if (std::error_code error; !std::filesystem::is_regular_file(request.track, error)) {
        return TrackEnd{utf8(request.track) + ": there is no such file"};
    }
    Owned<Mix_Music, Mix_FreeMusic> next(Mix_LoadMUS(utf8(request.track).c_str()));
    if (!next || Mix_PlayMusic(next.get(), plays) != 0) {
        return TrackEnd{utf8(request.track) + ": " + Mix_GetError()};
    }
    music_ = std::move(next);
    playing_ = request.track;
    return std::nullopt;
}

} // namespace deepwell
