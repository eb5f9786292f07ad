#pragma once

#include "app/ports/canvas.h"
#include "app/ports/desktop.h"
#include "app/ports/speaker.h"
#include "files/input_error.h"
#include "files/unicode.h"

#include <map>

namespace deepwell {

/// Notes what is drawn. Its text is as wide as Unifont's.
struct FakeCanvas : Canvas {
    void fill(Rect, Rgba) override {}
    void picture(Picture, Rect, Point, Rgba) override {}
    void tile(Colour colour, Rect area, Rgba tint) override {
        if (tint.a == 255) {
            tiles.emplace_back(area, colour);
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

    /// The opaque ones: no ghost and no trail.
    std::vector<std::pair<Rect, Colour>> tiles;
    std::vector<std::string> lines;
    /// Where each line was last drawn.
    std::map<std::string, Point> places;
};

struct FakeSpeaker : Speaker {
    [[nodiscard]] bool available() const override { return plugged; }
    void play(Sound sound) override { sounds.push_back(sound); }
    void loop(const Path& track) override {
        if (track.stem() == brokenTrack) {
            throw InputError(utf8(track) + ": broken");
        }
        tracks.push_back(track);
    }
    void setVolumes(int music, int effects) override { volumes = {music, effects}; }

    bool plugged = true;
    std::string brokenTrack;
    std::vector<Sound> sounds;
    std::vector<Path> tracks;
    std::pair<int, int> volumes;
};

struct FakeDesktop : Desktop {
    void setTitle(const std::string& text) override { title = text; }
    void toggleFullScreen() override { fullScreen = !fullScreen; }
    [[nodiscard]] std::string keyName(Key key) const override {
        return key <= Key::Z ? std::string(1, static_cast<char>('A' + static_cast<int>(key) - static_cast<int>(Key::A)))
                             : std::to_string(static_cast<int>(key));
    }
    [[nodiscard]] std::vector<std::string> preferredLanguages() const override { return languages; }
    [[nodiscard]] std::int64_t calendarTime() const override { return date; }
    [[nodiscard]] std::string clipboard() const override { return copied; }
    void setClipboard(const std::string& text) override { copied = text; }
    void log(const std::string& message) override { logged.push_back(message); }
    void alert(const std::string& message) override { alerts.push_back(message); }

    std::string title;
    std::string copied;
    bool fullScreen = false;
    std::vector<std::string> languages;
    std::int64_t date = 1'800'000'000;
    std::vector<std::string> logged;
    std::vector<std::string> alerts;
};

} // namespace deepwell
