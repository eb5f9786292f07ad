#pragma once

#include "files/field.h"

namespace deepwell {

constexpr std::string_view systemLanguage = "auto";

struct Settings {
    std::string language{systemLanguage};
    int musicVolume = 70;
    int effectsVolume = 70;
    bool muted = false;
    /// The game last picked in the menu.
    std::string lastRules;
    std::string lastMode;
    std::string lastStart;

    bool operator==(const Settings&) const = default;
};

struct SettingKey {
    Field field;
    /// Written above the key, for those who edit the file.
    std::string comment;
};

/// Every key of settings.toml.
std::vector<SettingKey> settingKeys(Settings& settings, const std::vector<std::string>& languages);

} // namespace deepwell
