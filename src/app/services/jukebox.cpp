#include "app/services/jukebox.h"

#include "text/input_error.h"
#include "text/words.h"

#include <algorithm>
#include <utility>

namespace deepwell {

namespace {

/// Sorted as plain strings, which is several times faster than as paths.
std::vector<Path> tracksBelow(const Path& folder) {
    namespace fs = std::filesystem;
    std::vector<Path> tracks;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error)) {
        if (isTrack(entry->path())) {
            tracks.push_back(entry->path());
        }
    }
    std::ranges::sort(tracks, {}, &Path::native);
    return tracks;
}

void checkLooksLikeSound(const Path& file) {
    const std::string start = readStart(file, 4);
    const bool mpegFrame = start.starts_with('\xFF');
    if (!mpegFrame && !start.starts_with("ID3") && start != "OggS" && start != "fLaC" && start != "RIFF") {
        throw InputError(utf8(file) + ": expected OGG, MP3, FLAC or WAV sound");
    }
}

bool sameContents(const Path& one, const Path& other) {
    std::error_code error;
    constexpr std::size_t enough = 1 << 20;
    return std::filesystem::file_size(one, error) == std::filesystem::file_size(other, error) &&
           readStart(one, enough) == readStart(other, enough);
}

} // namespace

bool isTrack(const Path& file) {
    const std::string extension = lowerCase(utf8(file.extension()));
    return extension == ".ogg" || extension == ".mp3" || extension == ".flac" || extension == ".wav";
}

Jukebox::Jukebox(const Ports& ports, const Path& installFolder, const Path& playerFolder, std::uint64_t seed)
    : speaker_(ports.speaker), desktop_(ports.desktop), random_(seed, Stream::Cosmetic),
      ownFolder_(playerFolder.empty() ? Path() : playerFolder / "music"),
      builtIn_(tracksBelow(installFolder / "music")), own_(tracksBelow(ownFolder_)) {
    if (builtIn_.empty()) {
        desktop_.alert(utf8(installFolder / "music") + ": the music is missing; there is no .ogg file here");
    }
}

void Jukebox::follow(const Settings& settings) {
    const bool newOrder = std::exchange(shuffle_, settings.shuffle) != settings.shuffle;
    if (std::exchange(source_, settings.musicSource) != settings.musicSource) {
        own_ = tracksBelow(ownFolder_);
        unheard_.clear();
        playing_ = std::ranges::count(wanted(), playing_) > 0 ? playing_ : Path();
    }
    if (playing_.empty()) {
        playAnother();
    } else if (newOrder) {
        play(playing_);
    }
}

void Jukebox::playAnother() {
    if (!speaker_.available()) {
        return;
    }
    if (unheard_.empty()) {
        unheard_ = wanted();
        if (unheard_.size() > 1) {
            std::erase(unheard_, playing_);
        }
    }
    if (!unheard_.empty()) {
        std::swap(unheard_[random_.below(static_cast<int>(unheard_.size()))], unheard_.back());
        play(unheard_.back());
        unheard_.pop_back();
    }
}

void Jukebox::update(Problems& problems) {
    while (const std::optional<TrackEnd> end = speaker_.takeTrackEnd()) {
        if (!end->fault.empty()) {
            if (std::erase(builtIn_, playing_) > 0) {
                desktop_.alert(end->fault);
            } else {
                problems.push_back({Problem::Kind::Skipped, end->fault});
            }
            std::erase(own_, playing_);
            playing_.clear();
        }
        playAnother();
    }
}

void Jukebox::adopt(const Path& file) {
    checkLooksLikeSound(file);
    const Path kept =
        ownFolder_.empty() ? file : freeNameLike(ownFolder_ / file.filename(), [&file](const Path& taken) {
            return sameContents(taken, file);
        });
    if (std::error_code error;
        !std::filesystem::exists(kept, error) && !std::filesystem::copy_file(file, kept, error)) {
        const std::string cause = error.message();
        std::filesystem::remove(kept, error);
        throw InputError(utf8(kept) + ": cannot write it: " + cause);
    }
    if (std::ranges::count(own_, kept) == 0) {
        own_.push_back(kept);
    }
    std::erase(unheard_, kept);
    play(kept);
}

std::vector<Path> Jukebox::wanted() const {
    std::vector<Path> tracks = source_ == MusicSource::BuiltIn ? std::vector<Path>() : own_;
    if (source_ != MusicSource::Own || tracks.empty()) {
        tracks.insert(tracks.end(), builtIn_.begin(), builtIn_.end());
    }
    return tracks;
}

void Jukebox::play(const Path& track) {
    playing_ = track;
    speaker_.playTrack(track, !shuffle_);
}

} // namespace deepwell
