#include "screens/context.h"

#include "config/key_names.h"
#include "files/languages.h"
#include "storage/player_folder.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace deepwell::inline screens {

Context::Context(Launch howLaunched, const Ports& ports)
    : launch(std::move(howLaunched)), speaker(ports.speaker), desktop(ports.desktop), screenshots(ports.screenshots),
      network(ports.network), playerFolder(preparePlayerFolder(launch.playerFolder, problems)),
      strings(readLanguages(launch.installFolder / "assets" / "lang")),
      skinLoader(ports.skinImages, strings, notices, launch.installFolder, playerFolder),
      choices{strings.languages(), skinLoader.skins()}, catalogue(launch.installFolder, playerFolder),
      classic(catalogue.load(defaultRulesetId)), stageLibrary(launch.installFolder, playerFolder), games(playerFolder),
      starter(games, settings, desktop, launch.seed, launch.entropy),
      playlist(ports, strings, notices, launch.installFolder, playerFolder, launch.entropy),
      settingsFile_(playerFolder) {
    settingsFile_.load(settingKeys(settings, choices, strings), problems);
    reportConflicts();
    applySettings();
}

void Context::reportConflicts() {
    for (const Bindings& bindings : {settings.keys, settings.buttons}) {
        for (std::size_t index = 0; index < commandNames.size(); ++index) {
            for (const Key key : bindings.keysFor(static_cast<Command>(index))) {
                if (const auto owner = static_cast<std::size_t>(*bindings.commandOf(key)); owner != index) {
                    problems.push_back({Problem::Kind::Conflict,
                                        Diagnostic{"fault.settings.key_taken", {fileNameOf(key), commandNames[owner]}}
                                            .in(commandNames[index])
                                            .at({"settings.toml"})});
                }
            }
        }
    }
}

void Context::commitSettings() {
    // A language that is chosen in the game overrules the one that it was started with.
    if (settings.language != appliedLanguage_) {
        launch.language.clear();
    }
    // Someone who changes the skin expects to see its tiles.
    if (settings.skin.name != appliedSkin_) {
        settings.skin.tileSet = skinsOwnTiles;
    }
    applySettings();
    settingsChanged_ = true;
}

void Context::saveChangedSettings() {
    const Rect place = desktop.movedWindow().value_or(settings.window.place);
    const bool lastChance = navigator.quitting() && (savingFailed_ || place != settings.window.place);
    if (std::exchange(settingsChanged_, false) || lastChance) {
        settings.window.place = place;
        const WindowState window = settings.window;
        savingFailed_ = !settingsFile_.save(settingKeys(settings, choices, strings), problems);
        // Saving reads in the settings that another window has changed, but each window keeps its own size and
        // full screen state.
        settings.window = window;
        if (!navigator.quitting()) {
            applySettings();
        }
    }
}

void Context::switchLanguage() {
    const std::vector<std::string> codes = strings.languages();
    const auto present = std::ranges::find(codes, strings.language()) - codes.begin();
    settings.language = codes[(present + 1) % std::ssize(codes)];
    launch.language.clear();
    commitSettings();
}

std::string Context::trackTitle() const {
    const std::string track = playlist.track();
    const bool silent = settings.muted || track.empty();
    return "♪ " + (silent ? strings("sound.off") : strings.translated("track." + track, track));
}

Button Context::backButton() {
    return {strings("button.back"), [this] { navigator.back(); }};
}

SettingRows Context::settingRows() {
    return {settings, choices, strings, [this] { commitSettings(); }};
}

std::vector<Ruleset> Context::playableRulesets() const {
    std::vector<Ruleset> rulesets;
    for (const CatalogueEntry& entry : catalogue.entries()) {
        if (entry.ruleset) {
            rulesets.push_back(*entry.ruleset);
        }
    }
    return rulesets.empty() ? std::vector{classic} : rulesets;
}

const std::vector<Stage>& Context::descent() {
    if (descent_) {
        return *descent_;
    }
    StageList list = stageLibrary.descent();
    for (const StageList& each : {list, stageLibrary.dailyModels()}) {
        for (const Diagnostic& fault : each.faults) {
            problems.push_back({Problem::Kind::Skipped, fault});
        }
        learnNames(each.stages);
    }
    learnNames(stageLibrary.own().stages);
    return descent_.emplace(std::move(list.stages));
}

void Context::learnNames(const std::vector<Stage>& stages) {
    for (const std::string& language : strings.languages()) {
        for (const Stage& stage : stages) {
            strings.add(language, "rules." + stage.ruleset.id + ".name", stage.wordsIn(language).name);
        }
    }
}

void Context::refuse(std::string_view headlineKey, const Diagnostic& cause) {
    const std::string detail = strings.describe(cause);
    desktop.log(detail);
    notices.flash(strings(headlineKey), now, detail);
}

void Context::applySettings() {
    std::vector<std::string> wanted = desktop.preferredLanguages();
    wanted.insert(wanted.begin(), {launch.language, settings.language});
    strings.choose(wanted);
    appliedLanguage_ = settings.language;
    appliedSkin_ = settings.skin.name;
    desktop.setTitle(strings("window_title"));
    desktop.arrangeWindow(settings.window);
    skinLoader.load(settings.skin, problems);
    speaker.setVolumes(settings.muted ? 0 : settings.musicVolume, settings.muted ? 0 : settings.effectsVolume);
    playlist.follow(settings, problems);
}

} // namespace deepwell::inline screens
