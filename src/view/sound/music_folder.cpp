#include "view/sound/music_folder.h"

#include "files/file_identity.h"
#include "text/input_error.h"
#include "text/words.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

namespace deepwell::inline view {
namespace {

constexpr auto trackFormats =
    std::to_array<std::string_view>({"MP3", "OGG", "OGA", "OPUS", "FLAC", "WAV", "WAVE", "AIF", "AIFF", "MP2"});

constexpr auto otherMusicFormats = std::to_array<std::string_view>(
    {"AAC",    "AC3",  "ALAC", "AMR",  "APE", "AU",  "CAF",  "CDA",  "DFF",  "DSF",   "DTS",
     "IT",     "KGG",  "KGM",  "KGMA", "KWM", "M4A", "M4B",  "M4P",  "M4R",  "MFLAC", "MGG",
     "MID",    "MIDI", "MKA",  "MKV",  "MOD", "MP4", "MPC",  "NCM",  "QMC0", "QMC3",  "QMCFLAC",
     "QMCOGG", "RA",   "S3M",  "SPX",  "TAK", "TTA", "WEBA", "WEBM", "WMA",  "WV",    "XM"});

/// What albums and file managers keep beside the music.
constexpr auto nonMusicFormats = std::to_array<std::string_view>(
    {"ACCURIP", "BMP", "CUE", "DB",   "FFP",  "GIF", "HTM",  "HTML", "INI", "JPEG", "JPG", "JSON",
     "KRC",     "LOG", "LRC", "M3U",  "M3U8", "MD",  "MD5",  "NFO",  "PDF", "PLS",  "PNG", "QRC",
     "SFV",     "SRT", "TIF", "TIFF", "TXT",  "URL", "WEBP", "WPL",  "XML", "XSPF"});
constexpr auto nonMusicNames =
    std::to_array<std::string_view>({".DIRECTORY", ".DS_STORE", ".NOMEDIA", "COPYING", "LICENSE", "README"});

bool namedAsNonMusic(const Path& file) {
    return std::ranges::count(nonMusicFormats, formatInName(file)) > 0 ||
           std::ranges::count(nonMusicNames, upperCase(utf8(file.filename()))) > 0;
}

void classifyByName(const Path& file, MusicFolder& found) {
    if (namedAsTrack(file)) {
        found.tracks.push_back(file);
    } else if (namedAsOtherMusic(file)) {
        found.otherFormats.push_back(file);
    } else if (formatInName(file) == "LNK") {
        found.shortcuts.push_back(file);
    } else if (!namedAsNonMusic(file)) {
        found.unlabelled.push_back(file);
    }
}

/// Adds the files of one folder to `found`, and its folders to `waiting`.
void listMusicIn(const Path& folder, MusicFolder& found, std::vector<Path>& waiting) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        // macOS leaves such a file of attributes beside each file that it copies to a foreign disk.
        if (utf8(entry->path().filename()).starts_with("._")) {
            continue;
        }
        if (std::error_code cause; entry->is_directory(cause)) {
            waiting.push_back(entry->path());
        } else if (!cause) {
            classifyByName(entry->path(), found);
        } else if (cause != std::errc::too_many_symbolic_link_levels) {
            found.unreadable.push_back(entry->path());
        }
    }
    if (error) {
        found.unreadable.push_back(folder);
    }
}

/// The bytes by which the mixer tells formats apart. They are empty if the file can't be read.
std::string signatureOf(const Path& file) {
    try {
        return readStart(file, 12);
    } catch (const InputError&) {
        return "";
    }
}

/// Moves those of the files that the mixer can play to `tracks`.
void takePlayable(Speaker& speaker, std::vector<Path>& files, std::vector<Path>& tracks) {
    // The mixer reads the whole of a file that it doesn't know, so a large collection in another format would delay
    // the start. It is not asked again about a signature that it has refused this often.
    constexpr int mostRefusals = 16;
    std::map<std::string, int> refusals;
    std::vector<Path> refused;
    for (Path& file : files) {
        int& refusalsOfItsKind = refusals[signatureOf(file)];
        const bool playable = refusalsOfItsKind < mostRefusals && !speaker.formatOf(file).empty();
        refusalsOfItsKind += playable ? 0 : 1;
        (playable ? tracks : refused).push_back(std::move(file));
    }
    files = std::move(refused);
}

} // namespace

MusicFolder scanMusicFolder(const Path& folder) {
    MusicFolder found;
    std::set<FileIdentity> entered;
    std::vector<Path> waiting;
    if (std::error_code error; std::filesystem::is_directory(folder, error)) {
        waiting.push_back(folder);
    }
    while (!waiting.empty()) {
        const Path next = std::move(waiting.back());
        waiting.pop_back();
        if (const std::optional<FileIdentity> identity = identityOf(next);
            !identity || entered.insert(*identity).second) {
            listMusicIn(next, found, waiting);
        }
    }
    // Sorting as plain strings is several times faster than as paths.
    for (std::vector<Path>* files : {&found.tracks, &found.otherFormats, &found.unlabelled}) {
        std::ranges::sort(*files, {}, &Path::native);
    }
    return found;
}

void findMisnamedTracks(MusicFolder& found, Speaker& speaker) {
    takePlayable(speaker, found.otherFormats, found.tracks);
    takePlayable(speaker, found.unlabelled, found.tracks);
}

void reportSkippedMusic(const MusicFolder& found, bool hasAudioDevice, Problems& problems) {
    // A whole collection in one format gets one notice.
    std::map<std::string, std::vector<Path>> byFormat;
    for (const Path& file : found.otherFormats) {
        byFormat[formatInName(file)].push_back(file);
    }
    for (const auto& [format, files] : byFormat) {
        const std::string name = utf8(files.front().filename());
        problems.push_back({Problem::Kind::Skipped,
                            files.size() == 1
                                ? Diagnostic{"media.other_music", {name, format}}
                                : Diagnostic{"media.much_other_music", {name, format, std::to_string(files.size())}}});
    }
    // With no audio device the mixer refuses every file, which says nothing about these.
    if (const std::vector<Path>& files = found.unlabelled; !files.empty() && hasAudioDevice) {
        const std::string name = utf8(files.front().filename());
        problems.push_back(
            {Problem::Kind::Skipped, files.size() == 1 ? Diagnostic{"media.unknown_music", {name}}
                                                       : Diagnostic{"media.much_unknown_music", {name, files.size()}}});
    }
    for (const Path& shortcut : found.shortcuts) {
        problems.push_back({Problem::Kind::Skipped, Diagnostic{"media.shortcut", {utf8(shortcut.filename())}}});
    }
    for (const Path& entry : found.unreadable) {
        problems.push_back({Problem::Kind::Skipped, Diagnostic{"media.unreadable", {utf8(entry.filename())}}});
    }
}

bool namedAsTrack(const Path& file) {
    return std::ranges::count(trackFormats, formatInName(file)) > 0;
}

bool namedAsOtherMusic(const Path& file) {
    return std::ranges::count(otherMusicFormats, formatInName(file)) > 0;
}

std::string formatInName(const Path& file) {
    return upperCase(utf8(file.extension())).erase(0, 1);
}

} // namespace deepwell::inline view
