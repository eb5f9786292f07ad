#include "app/context.h"

#include "storage/player_folder.h"

#include <algorithm>
#include <utility>

namespace deepwell {

Context::Context(Launch howLaunched, const Ports& ports)
    : launch(std::move(howLaunched)), speaker(ports.speaker), desktop(ports.desktop),
      playerFolder(preparePlayerFolder(launch.playerFolder, problems)),
      strings(launch.installFolder / "assets" / "lang"), wardrobe(ports.gallery, launch.installFolder, playerFolder),
      choices{strings.languages(), wardrobe.skins()}, catalogue(launch.installFolder, playerFolder),
      classic(catalogue.load(defaultRulesetId)), games(playerFolder),
      jukebox(ports, launch.installFolder, playerFolder, launch.entropy), settingsFile_(playerFolder),
      seeds_(launch.entropy, Stream::Pieces) {
    settingsFile_.load(settingKeys(settings, choices, strings), problems);
    applySettings();
}

void Context::commitSettings() {
    applySettings();
    settingsChanged_ = true;
}

void Context::saveChangedSettings() {
    if (const auto place = desktop.movedWindow(); place && navigator.quitting()) {
        settings.window.place = *place;
        settingsChanged_ = true;
    }
    if (std::exchange(settingsChanged_, false)) {
        settingsFile_.save(settingKeys(settings, choices, strings), problems);
    }
}

void Context::switchLanguage(int step) {
    const std::vector<std::string> codes = strings.languages();
    const auto present = std::ranges::find(codes, strings.language()) - codes.begin();
    settings.language = codes[(present + step + std::ssize(codes)) % std::ssize(codes)];
    launch.language.clear();
    commitSettings();
}

std::uint64_t Context::seedForGame() {
    return launch.seed.value_or(seeds_.next());
}

std::optional<std::int64_t> Context::recordOf(const GameChoice& choice) {
    const auto merit = games.bestMerit(recordKeyOf(choice, desktop.calendarTime()), problems);
    return merit ? std::optional(meritOf(*merit, choice.mode)) : std::nullopt;
}

void Context::applySettings() {
    std::vector<std::string> wanted = desktop.preferredLanguages();
    wanted.insert(wanted.begin(), {launch.language, settings.language});
    strings.choose(wanted);
    desktop.setTitle(strings("window_title"));
    desktop.arrangeWindow(settings.window);
    wardrobe.wear(settings.outfit, problems);
    speaker.setVolumes(settings.muted ? 0 : settings.musicVolume, settings.muted ? 0 : settings.effectsVolume);
    jukebox.follow(settings);
}

} // namespace deepwell
