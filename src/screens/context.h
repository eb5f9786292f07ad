#pragma once

#include "config/setting_list.h"
#include "config/settings_file.h"
#include "net/room.h"
#include "rules/catalogue.h"
#include "rules/stage_library.h"
#include "screens/navigator.h"
#include "screens/parts/setting_rows.h"
#include "session/descent_progress.h"
#include "session/game_start.h"
#include "storage/game_store.h"
#include "text/strings.h"
#include "ui/button_bar.h"
#include "ui/notices.h"
#include "view/backdrop.h"
#include "view/key_help.h"
#include "view/skin/skin_loader.h"
#include "view/sound/playlist.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace deepwell::inline screens {

/// How the program was started.
struct Launch {
    Path installFolder;
    Path playerFolder;
    /// If a mode is given, a game of it starts at once and the title screen is skipped.
    std::optional<Mode> mode;
    /// The ruleset for the game that `mode` starts. Without one, Classic is played.
    std::optional<Ruleset> ruleset;
    /// If this is not empty, it is a replay file to open at the start.
    Path replay;
    /// If a seed is given, every game of this run uses it.
    std::optional<std::uint64_t> seed;
    /// If this is not empty, it overrules the language in the settings for this run.
    std::string language;
    /// Network play uses only the interface of this address, if one is given.
    Ip boundIp = anyIp;
    /// A random number that seeds the games and the order of the music.
    std::uint64_t entropy = 0;
};

/// Where the cursor was when each menu was last closed.
struct MenuCursors {
    int settingsPage = 0;
    int multiplayerRow = 0;
    /// These are ids. While they are empty, the chooser opens on the game that was last played.
    std::string ruleset;
    std::string mode;
    std::string start;
    std::string drill;
    std::string stage;
    /// The address that was last typed to join a network game.
    std::string address;
};

/// What all screens share.
struct Context {
    /// Throws InputError if an asset is missing or broken.
    Context(Launch howLaunched, const Ports& ports);

    /// Puts changed `settings` into effect. They are saved when no game is running.
    void commitSettings();
    void saveChangedSettings();
    void switchLanguage();

    /// Names the keyboard's keys, or the gamepad's buttons while one is in use.
    [[nodiscard]] KeyHelp keyHelp() const {
        return {strings, desktop, device == keyboard ? settings.keys : settings.buttons};
    }
    /// The name of the music that is playing, or else that the sound is off.
    [[nodiscard]] std::string trackTitle() const;
    /// Whether anything may move that is only there to be looked at.
    [[nodiscard]] bool decorates() const { return focused && !settings.aids.reducedMotion; }
    [[nodiscard]] Button backButton();
    [[nodiscard]] SettingRows settingRows();

    /// The rulesets that a match can be played with. It reads their files, and never returns none.
    [[nodiscard]] std::vector<Ruleset> playableRulesets() const;

    /// The stages and lessons of the Descent. The first call reads them, and learns the names of all stages.
    const std::vector<Stage>& descent();
    /// Gives `strings` the names of these stages in every language.
    void learnNames(const std::vector<Stage>& stages);
    /// Makes sure that a game of this mode can be named in the player's language.
    void learnNamesFor(std::string_view modeId) {
        if (isStageMode(modeId)) {
            descent();
        }
    }
    [[nodiscard]] Date today() const { return dateAt(desktop.calendarTime()); }

    /// Says why something that the player asked for can't be done.
    void refuse(std::string_view headlineKey, const Diagnostic& cause);

    Launch launch;
    Speaker& speaker;
    Desktop& desktop;
    Screenshots& screenshots;
    Network& network;
    /// The app reads no clock: this is the time that it was last told.
    Millis now{};
    /// What storage has reported and the player has yet to be told.
    Problems problems;
    /// The keyboard or gamepad on which a key was last pressed.
    int device = keyboard;
    int padsPlugged = 0;
    Rect viewport = safeArea;
    bool focused = true;
    Backdrop backdrop;
    MenuCursors cursors;
    /// The keys that a ruleset's own preset has replaced.
    std::optional<Bindings> keysBeforePreset;

    Path playerFolder;
    Strings strings;
    Notices notices;
    SkinLoader skinLoader;
    SettingChoices choices;
    Settings settings;
    Catalogue catalogue;
    Ruleset classic;
    StageLibrary stageLibrary;
    GameStore games;
    DescentProgress progress;
    GameStarter starter;
    Playlist playlist;
    /// The screens of network play own the room. The app keeps it running while other screens lie over them.
    std::weak_ptr<Room> room;
    Navigator navigator;

private:
    void applySettings();
    void reportConflicts();

    SettingsFile settingsFile_;
    /// The language setting as it was last put into effect.
    std::string appliedLanguage_;
    std::string appliedSkin_;
    std::optional<std::vector<Stage>> descent_;
    bool settingsChanged_ = false;
    bool savingFailed_ = false;
};

} // namespace deepwell::inline screens
