#include "storage/settings.h"

#include "files/words.h"

namespace deepwell {

std::vector<SettingKey> settingKeys(Settings& settings, const std::vector<std::string>& languages) {
    std::vector<std::string> choices = languages;
    choices.emplace(choices.begin(), systemLanguage);
    Field language = textField("language", settings.language);
    language.read = [&settings, choices](const TomlValue& value) {
        settings.language = choices[value.asChoice(choices)];
    };
    return {
        {language, "One of " + joined(choices, ", ") + "."},
        {integerField("music_volume", settings.musicVolume, 0, 100), "0 to 100."},
        {integerField("effects_volume", settings.effectsVolume, 0, 100), "0 to 100."},
        {flagField("muted", settings.muted), "true silences music and effects."},
        {textField("last_rules", settings.lastRules), "The game last picked in the menu: its ruleset,"},
        {textField("last_mode", settings.lastMode), "its mode,"},
        {textField("last_start", settings.lastStart), "and its level or difficulty."},
    };
}

} // namespace deepwell
