#include "storage/settings_file.h"

#include "files/input_error.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace deepwell {
namespace {

constexpr int settingsVersion = 1;

} // namespace

SettingsFile::SettingsFile(const Path& folder, std::vector<std::string> languages)
    : file_(folder.empty() ? Path() : folder / "settings.toml"), languages_(std::move(languages)) {}

Settings SettingsFile::load(Problems& problems) {
    if (std::error_code error; !std::filesystem::exists(file_, error)) {
        return {};
    }
    try {
        return read(readToml(file_), problems);
    } catch (const InputError& damage) {
        try {
            const Path kept = setAside(file_);
            problems.push_back(
                {Problem::Kind::SetAside, fmt::format("{}; kept as {}", damage.what(), utf8(kept.filename()))});
        } catch (const InputError& error) {
            problems.push_back({Problem::Kind::NotSaving, fmt::format("{}; {}", damage.what(), error.what())});
            file_.clear();
        }
        return {};
    }
}

Settings SettingsFile::read(const TomlValue& table, Problems& problems) {
    try {
        checkVersion(table, settingsVersion);
    } catch (const NewerVersionError& error) {
        problems.push_back({Problem::Kind::NewerVersion, error.what()});
        file_.clear();
    }
    Settings settings;
    const std::vector<SettingKey> keys = settingKeys(settings, languages_);
    for (const TomlValue& entry : table.children) {
        const auto key = std::ranges::find(keys, entry.key, [](const SettingKey& each) { return each.field.key; });
        try {
            if (key != keys.end()) {
                key->field.read(entry);
            } else if (entry.key != "version") {
                foreign_.push_back(entry);
            }
        } catch (const InputError& error) {
            problems.push_back({Problem::Kind::WrongValue, error.what()});
            holdsWrongValue_ = true;
        }
    }
    return settings;
}

void SettingsFile::save(Settings settings, Problems& problems) {
    if (file_.empty()) {
        return;
    }
    std::string text =
        fmt::format("# Deepwell's settings. Edit them while the game is closed.\nversion = {}\n", settingsVersion);
    for (const SettingKey& key : settingKeys(settings, languages_)) {
        text += fmt::format("\n# {}\n{} = {}\n", key.comment, key.field.key, key.field.spell());
    }
    for (const TomlValue& entry : foreign_) {
        text += fmt::format("\n{} = {}\n", tomlKey(entry.key), entry.spelled());
    }
    try {
        if (std::exchange(holdsWrongValue_, false)) {
            copyAside(file_);
        }
        writeAtomically(file_, text);
    } catch (const InputError& error) {
        problems.push_back({Problem::Kind::NotSaving, error.what()});
    }
}

} // namespace deepwell
