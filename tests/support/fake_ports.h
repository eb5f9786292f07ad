#pragma once

#include "ports/canvas.h"
#include "ports/ports.h"
#include "ports/speaker.h"
#include "support/fake_desktop.h"
#include "text/input_error.h"
#include "text/unicode.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deepwell {

/// Notes what is drawn. Its text is as wide as Unifont's.
struct FakeCanvas : Canvas {
    [[nodiscard]] Rect viewport() const override { return shown; }
    void fill(Rect, Rgba) override {}
    void picture(Picture picture, Rect part, Point, Rgba) override { pictures[picture].push_back(part); }
    void tile(Colour colour, Rect area, Rgba tint) override {
        if (tint.a == 255) {
            tiles.emplace_back(area, colour);
        } else {
            ++translucentTiles;
        }
    }
    void text(std::string_view line, Point topLeft, int, Rgba) override {
        lines.emplace_back(line);
        places[lines.back()] = topLeft;
    }
    int textWidth(std::string_view line) override {
        int width = 0;
        while (!line.empty()) {
            width += takeCharacter(line) >= 0x2E80 ? 16 : 8;
        }
        return width;
    }

    Rect shown = safeArea;
    /// The opaque ones: no ghost and no trail.
    std::vector<std::pair<Rect, Colour>> tiles;
    int translucentTiles = 0;
    /// The parts that were drawn of each picture.
    std::map<Picture, std::vector<Rect>> pictures;
    std::vector<std::string> lines;
    /// Where each line was last drawn.
    std::map<std::string, Point> places;
};

inline bool fileStartsWith(const Path& file, std::string_view start) {
    return std::filesystem::is_regular_file(file) && readStart(file, start.size()) == start;
}

struct FakeSpeaker : Speaker {
    [[nodiscard]] bool available() const override { return plugged; }
    bool reconnect() override { return std::exchange(replugged, false); }
    void play(Sound sound) override { sounds.push_back(sound); }
    std::string formatOf(const Path& file) override { return plugged && fileStartsWith(file, "OggS") ? ".ogg" : ""; }
    void playTrack(const Path& track, bool loops) override {
        looped = loops;
        if (track.stem() == brokenTrack) {
            end = TrackEnd::Failed;
            ++brokenTries;
        } else {
            tracks.push_back(track);
        }
    }
    std::optional<TrackEnd> takeTrackEnd() override { return std::exchange(end, std::nullopt); }
    void setVolumes(int music, int effects) override { volumes = {music, effects}; }

    bool plugged = true;
    bool replugged = false;
    bool looped = false;
    std::optional<TrackEnd> end;
    std::string brokenTrack;
    int brokenTries = 0;
    std::vector<Sound> sounds;
    std::vector<Path> tracks;
    std::pair<int, int> volumes;
};

struct FakeScreenshots : Screenshots {
    [[nodiscard]] std::string frameAsPng() const override { return "a frame"; }
};

struct FakeSkinImages : SkinImages {
    void loadScenery(const Path&, const Path&) override {}
    [[nodiscard]] bool isPicture(const Path& file) const override { return fileStartsWith(file, "GIF"); }
    void loadBackground(const Path& picture, BackgroundSource) override { background = checked(picture); }
    [[nodiscard]] std::string backgroundAsPng() const override { return readFile(background, 1 << 20); }
    void loadTiles(const Path& sheet) override {
        tiles = checked(sheet);
        marked = false;
    }
    void markTiles(const Path&) override { marked = true; }

    static Path checked(const Path& file) {
        if (readStart(file, 6) == "broken") {
            throw InputError({"media.bad_picture", {utf8(file.parent_path().filename() / file.filename())}});
        }
        return file;
    }

    Path background;
    Path tiles;
    bool marked = false;
};

} // namespace deepwell
