#include "storage/settings_file.h"

#include "files/input_error.h"
#include <algorithm>
#include <fmt/format.h>

namespace deepwell {

namespace {

constexpr int settingsVersion = 1;

} // namespace

void SettingsFile::load(const std::vector<SettingKey>& keys, Problems& problems) {
    if (std::error_code error; !std::filesystem::exists(file_, error)) {
        return;
    }
    try {
        const TomlValue table = readToml(file_);
        if (table.children.empty()) {
            throw InputError(utf8(file_) + ":1: there is no setting in it");
        }
        read(table, "", keys, problems);
        checkVersion(table, settingsVersion);
    } catch (const NewerVersionError& error) {
        problems.push_back({Problem::Kind::NewerVersion, error.what()});
        file_.clear();
    } catch (const InputError& damage) {
        abandon(damage, problems);
    }
}

void SettingsFile::abandon(const InputError& damage, Problems& problems) {
    try {
        const Path kept = setAside(file_);
        problems.push_back(
            {Problem::Kind::SetAside, fmt::format("{}; kept as {}", damage.what(), utf8(kept.filename()))});
    } catch (const InputError& error) {
        problems.push_back({Problem::Kind::NotSaving, fmt::format("{}; {}", damage.what(), error.what())});
        file_.clear();
    }
}

void SettingsFile::read(const TomlValue& table, const std::string& prefix, const std::vector<SettingKey>& keys,
                        Problems& problems) {
    for (const TomlValue& entry : table.asTable()) {
        const std::string name = prefix + tomlKey(entry.key);
        const auto key = std::ranges::find_if(keys, [&name](const SettingKey& each) {
            return each.field.key == name || each.field.key.starts_with(name + ".");
        });
        try {
            if (key == keys.end()) {
                foreign_ += name == "version" ? "" : fmt::format("\n{} = {}\n", name, entry.spelled());
            } else if (key->field.key == name) {
                key->field.read(entry);
            } else {
                read(entry, name + ".", keys, problems);
            }
        } catch (const InputError& error) {
            problems.push_back({Problem::Kind::WrongValue, error.what()});
            holdsWrongValue_ = true;
        }
    }
}

void SettingsFile::save(const std::vector<SettingKey>& keys, Problems& problems) {
    if (file_.empty()) {
        return;
    }
    std::string text =
        fmt::format("# Deepwell's settings. Edit them while the game is closed.\nversion = {}\n", settingsVersion);
    for (const auto& [field, comment] : keys) {
        text += fmt::format("{}{} = {}\n", comment.empty() ? "" : "\n# " + comment + "\n", field.key, field.spell());
    }
    try {
        if (holdsWrongValue_) {
            copyAside(file_);
            holdsWrongValue_ = false;
        }
        writeAtomically(file_, text + foreign_);
    } catch (const InputError& error) {
        problems.push_back({Problem::Kind::NotSaving, error.what()});
    }
}

} // namespace deepwell
