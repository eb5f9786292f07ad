#include "view/sound/playlist.h"

#include "text/input_error.h"
#include "view/sound/music_folder.h"

#include <algorithm>
#include <set>
#include <utility>

namespace deepwell::inline view {

namespace {

bool sameContents(const Path& one, const Path& other) {
    std::error_code error;
    constexpr std::size_t enough = 1 << 20;
    return std::filesystem::file_size(one, error) == std::filesystem::file_size(other, error) &&
           readStart(one, enough) == readStart(other, enough);
}

/// The name by which the player and the settings know a track.
std::string trackName(const Path& file) {
    return utf8(file.stem());
}

} // namespace

Playlist::Playlist(const Ports& ports, const Strings& strings, Notices& notices, const Path& installFolder,
                   const Path& playerFolder, std::uint64_t seed)
    : speaker_(ports.speaker), desktop_(ports.desktop), strings_(strings), notices_(notices),
      random_(seed, Stream::Cosmetic), ownFolder_(playerFolder.empty() ? Path() : playerFolder / "music"),
      builtIn_(scanMusicFolder(installFolder / "music").tracks) {
    if (builtIn_.empty()) {
        desktop_.alert(strings_.describe({"fault.no_music", {}, {utf8(installFolder / "music")}}));
    }
}

void Playlist::follow(const Settings& settings, Problems& problems) {
    const bool newOrder = std::exchange(shuffle_, settings.shuffle) != settings.shuffle;
    if (std::exchange(source_, settings.musicSource) != settings.musicSource) {
        if (source_ != MusicSource::BuiltIn) {
            scanOwnFolder(problems);
        }
        unheard_.clear();
        playing_ = std::ranges::count(wanted(), playing_) > 0 ? playing_ : Path();
    }
    if (std::exchange(chosen_, settings.track) != settings.track && !chosen_.empty()) {
        playChosen(problems);
    }
    if (playing_.empty()) {
        playAnother();
    } else if (newOrder) {
        play(playing_);
    }
}

std::optional<Path> Playlist::chosenTrack() const {
    const std::vector<Path> tracks = wanted();
    const auto track = std::ranges::find(tracks, chosen_, trackName);
    return track == tracks.end() ? std::nullopt : std::optional(*track);
}

void Playlist::playChosen(Problems& problems) {
    const std::optional<Path> track = chosenTrack();
    if (!track) {
        problems.push_back(
            {Problem::Kind::WrongValue,
             Diagnostic{"media.no_such_track", {printable(chosen_, 100)}}.in("track").at({"settings.toml"})});
    } else if (speaker_.available()) {
        play(*track);
    }
}

void Playlist::onNewGame() {
    if (const std::optional<Path> chosen = chosenTrack(); chosen && speaker_.available()) {
        play(*chosen);
    } else {
        playAnother();
    }
}

void Playlist::suggest(std::string_view name) {
    const auto track = std::ranges::find(builtIn_, name, trackName);
    if (track != builtIn_.end() && *track != playing_ && !chosenTrack() && speaker_.available() &&
        std::ranges::count(wanted(), *track) > 0) {
        play(*track);
    }
}

std::vector<std::string> Playlist::names() const {
    std::set<std::string> names;
    std::ranges::transform(wanted(), std::inserter(names, names.end()), trackName);
    return {names.begin(), names.end()};
}

void Playlist::scanOwnFolder(Problems& problems) {
    MusicFolder found = scanMusicFolder(ownFolder_);
    findMisnamedTracks(found, speaker_);
    // Without a folder to keep them in, dropped tracks are only in this list.
    if (!ownFolder_.empty()) {
        own_ = std::move(found.tracks);
    }
    if (source_ == MusicSource::Own && own_.empty()) {
        notices_.warn(strings_("media.no_music"), strings_("media.add_music"));
    }
    reportSkippedMusic(found, speaker_.available(), problems);
}

Diagnostic Playlist::whyUnplayable(const Path& file) {
    const std::string name = utf8(file.filename());
    try {
        readStart(file, 1);
    } catch (const InputError&) {
        return Diagnostic{"media.unreadable", {name}};
    }
    return Diagnostic{namedAsTrack(file) ? "media.bad_track" : "media.other_music", {name, formatInName(file)}};
}

void Playlist::playAnother() {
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

void Playlist::update(Problems& problems) {
    if (speaker_.reconnect()) {
        playing_.empty() ? playAnother() : play(playing_);
    }
    while (const std::optional<TrackEnd> end = speaker_.takeTrackEnd()) {
        if (end == TrackEnd::Failed) {
            if (std::erase(builtIn_, playing_) > 0) {
                desktop_.alert(strings_.describe({"fault.bad_own_track", {}, {utf8(playing_)}}));
            } else {
                problems.push_back({Problem::Kind::Skipped, whyUnplayable(playing_)});
            }
            std::erase(own_, playing_);
            std::erase(unheard_, playing_);
            playing_.clear();
        }
        playAnother();
    }
}

bool Playlist::adopt(const Path& file) {
    const std::string format = speaker_.formatOf(file);
    // With no audio device the mixer can't look at the file, so its name is trusted.
    if (format.empty() && (speaker_.available() || !namedAsTrack(file))) {
        if (namedAsTrack(file) || namedAsOtherMusic(file)) {
            throw InputError(whyUnplayable(file));
        }
        return false;
    }
    // The copy needs a name by which the next scan of the folder finds it.
    const Path name = pathFromUtf8(utf8(file.filename()) + (namedAsTrack(file) ? "" : format));
    const Path kept = ownFolder_.empty() ? file : freeNameLike(ownFolder_ / name, [&file](const Path& taken) {
        return sameContents(taken, file);
    });
    if (std::error_code error;
        !std::filesystem::exists(kept, error) && !std::filesystem::copy_file(file, kept, error)) {
        std::filesystem::remove(kept, error);
        throw InputError(Diagnostic{"media.not_copied", {utf8(file.filename())}});
    }
    if (std::ranges::count(own_, kept) == 0) {
        own_.push_back(kept);
    }
    std::erase(unheard_, kept);
    play(kept);
    return true;
}

std::vector<Path> Playlist::wanted() const {
    std::vector<Path> tracks = source_ == MusicSource::BuiltIn ? std::vector<Path>() : own_;
    if (source_ != MusicSource::Own || tracks.empty()) {
        tracks.insert(tracks.end(), builtIn_.begin(), builtIn_.end());
    }
    return tracks;
}

void Playlist::play(const Path& track) {
    playing_ = track;
    speaker_.playTrack(track, !shuffle_);
}

} // namespace deepwell::inline view
