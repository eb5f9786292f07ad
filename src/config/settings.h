#pragma once

#include "config/bindings.h"
#include "ports/desktop.h"
#include "replay/replay.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace deepwell::inline config {

constexpr std::string_view systemLanguage = "auto";
constexpr std::string_view defaultSkin = "well";
constexpr std::string_view skinsOwnTiles = "skin";

enum class MusicSource : std::uint8_t { Both, BuiltIn, Own };

/// Which pictures the canvas is drawn with.
struct Skin {
    std::string name{defaultSkin};
    /// Whether the picture that was last dropped on the window is shown in place of the skin's background.
    bool ownBackground = false;
    /// A set of tiles that a find has unlocked, which is shown in place of the skin's own tiles.
    std::string tileSet{skinsOwnTiles};
    bool colourBlind = false;
    bool patterns = false;

    bool operator==(const Skin&) const = default;
};

/// What a well shows besides its cells.
struct Aids {
    bool ghost = true;
    bool grid = true;
    bool reducedMotion = false;

    bool operator==(const Aids&) const = default;
};

struct PlayerSettings {
    std::string name;
    Handling handling;

    bool operator==(const PlayerSettings&) const = default;
};

constexpr int emptySeat = -1;

/// What the player has chosen. setting_list.cpp gives each member its key, range and place in the menu.
struct Settings {
    std::string language{systemLanguage};
    WindowState window;
    Bindings keys = keyboardPresets().front().bindings;
    /// The player's own keys as they were before a preset last replaced them, so that trying out presets loses nothing.
    Bindings ownKeys = keys;
    std::array<Bindings, keyboardHalves> halves = defaultKeyboardHalves();
    /// There is one entry for each seat. Someone who plays alone uses the first.
    std::array<PlayerSettings, mostSeats> players;

    Bindings buttons = defaultPadBindings();
    int deadZone = 45;
    bool rumble = false;

    int musicVolume = 70;
    int effectsVolume = 70;
    bool muted = false;
    bool shuffle = false;
    MusicSource musicSource = MusicSource::Both;
    /// The name of the track to play, without its extension. If it is empty, each game gets a random one.
    std::string track;

    Skin skin;
    Aids aids;
    int gameSpeed = fullSpeed;

    bool race = true;
    bool hints = false;
    bool finesse = false;

    std::string lastRules;
    std::string lastMode;
    std::string lastStart;
    std::string lastMultiplayerRules;
    bool lastTogether = false;
    /// For each seat after the first: the computer's level, 0 for a friend, or `emptySeat`.
    std::array<int, mostSeats - 1> lastOpponents{1, emptySeat, emptySeat};
    /// The computer's level in the second seat, which is kept while a friend has that seat.
    int lastLevel = 1;
    int lastPiecesPerMinute = 0;
    int lastRounds = 2;

    /// Changes to a preset's keys, and puts the present ones aside if they are the player's own.
    void switchKeys(const Bindings& preset) {
        ownKeys = isPreset(keys) ? ownKeys : keys;
        keys = preset;
    }

    bool operator==(const Settings&) const = default;
};

} // namespace deepwell::inline config
