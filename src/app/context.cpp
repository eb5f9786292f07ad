#include "app/context.h"

#include "storage/player_folder.h"

#include <algorithm>
#include <utility>

namespace deepwell {

Context::Context(Launch howLaunched, Speaker& output, Desktop& system)
    : launch(std::move(howLaunched)), speaker(output), desktop(system),
      playerFolder(preparePlayerFolder(launch.playerFolder, problems)),
      strings(launch.installFolder / "assets" / "lang"), settingsFile(playerFolder, strings.languages()),
      settings(settingsFile.load(problems)), catalogue(launch.installFolder, playerFolder),
      classic(catalogue.load(defaultRulesetId)), games(playerFolder),
      jukebox(speaker, desktop, launch.installFolder / "music", launch.entropy),
      seeds_(launch.entropy, Stream::Pieces) {
    applySettings();
}

void Context::commitSettings() {
    applySettings();
    settingsChanged_ = true;
}

void Context::saveChangedSettings() {
    if (std::exchange(settingsChanged_, false)) {
        settingsFile.save(settings, problems);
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
    speaker.setVolumes(settings.muted ? 0 : settings.musicVolume, settings.muted ? 0 : settings.effectsVolume);
}

} // namespace deepwell
