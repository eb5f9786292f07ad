#include "sdl/music_player.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline sdl {
namespace {

// The music thread checks at these intervals whether the track has stopped.
constexpr Millis shortestTrackPoll{200};
constexpr Millis longestTrackPoll{5000};

void wakeMainLoop() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

} // namespace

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

std::string MusicPlayer::formatOf(const Path& file) {
    return std::string(extensionOf(open(file).get()));
}

void MusicPlayer::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    Millis interval = shortestTrackPoll;
    // SDL's hook for a track's end runs with the audio locked, so this thread polls for the end instead.
    for (std::optional<Request> watched; !stop.stop_requested();) {
        asked_.wait_for(lock, stop, watched ? interval : Millis(3'600'000), [this] { return request_.has_value(); });
        const std::optional<Request> request = std::exchange(request_, std::nullopt);
        lock.unlock();
        std::optional<TrackEnd> end;
        if (request) {
            watched = request;
            interval = shortestTrackPoll;
            end = start(*request) ? std::nullopt : std::optional(TrackEnd::Failed);
        } else if (watched) {
            end = ending(watched->looped);
            // A looped track stops only if it is broken, which usually shows at once, so it is polled less and less.
            interval = watched->looped ? std::min(2 * interval, longestTrackPoll) : shortestTrackPoll;
        }
        lock.lock();
        if (end) {
            watched.reset();
        }
        if (end && !request_) {
            end_ = end;
            wakeMainLoop();
        }
    }
}

bool MusicPlayer::start(const Request& request) {
    const int plays = request.looped ? -1 : 1;
    if (request.track == playing_ && Mix_PlayingMusic() != 0) {
        const double position = Mix_GetMusicPosition(music_.get());
        if (Mix_FadeInMusicPos(music_.get(), plays, 0, position) == 0) {
            return true;
        }
    }
    Music next = open(request.track);
    if (!next || Mix_PlayMusic(next.get(), plays) != 0) {
        return false;
    }
    music_ = std::move(next);
    playing_ = request.track;
    return true;
}

std::optional<TrackEnd> MusicPlayer::ending(bool looped) const {
    if (Mix_PlayingMusic() != 0) {
        return std::nullopt;
    }
    // The mixer opens some files that it can't decode, and then stops without a word.
    return looped || Mix_GetMusicPosition(music_.get()) <= 0 ? TrackEnd::Failed : TrackEnd::Finished;
}

Music MusicPlayer::open(const Path& file) {
    const std::scoped_lock lock(opening_);
    return openTrack(file);
}

} // namespace deepwell::inline sdl
