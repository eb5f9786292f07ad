#pragma once

#include "files/disk.h"
#include "ports/speaker.h"
#include "storage/problem.h"

#include <string>
#include <vector>

namespace deepwell::inline view {

/// What a folder and those below it hold. Covers, lyrics and the like are in none of the lists.
struct MusicFolder {
    std::vector<Path> tracks;
    /// Files named as music in a format that the mixer lacks.
    std::vector<Path> otherFormats;
    /// Files whose names don't say what they are, such as "01. Intro".
    std::vector<Path> unlabelled;
    /// Windows shortcuts, which only Explorer follows.
    std::vector<Path> shortcuts;
    /// Folders that can't be listed, and links that lead nowhere.
    std::vector<Path> unreadable;
};

/// Scans a folder and those below it, following links but entering no folder twice. It opens no file, so that thousands
/// of tracks don't delay the start.
MusicFolder scanMusicFolder(const Path& folder);

/// Asks the mixer about the files that are not named as tracks, and moves those that it can play to the tracks. A
/// download often has the wrong extension, or none.
void findMisnamedTracks(MusicFolder& found, Speaker& speaker);

/// Adds problems for the files and folders that may hold music but can't be played.
void reportSkippedMusic(const MusicFolder& found, bool hasAudioDevice, Problems& problems);

/// Whether the extension is that of a format which the mixer plays.
bool namedAsTrack(const Path& file);
/// Whether the extension is that of a music format which the mixer lacks.
bool namedAsOtherMusic(const Path& file);

/// The extension in capitals and without its dot, such as "M4A".
std::string formatInName(const Path& file);

} // namespace deepwell::inline view
