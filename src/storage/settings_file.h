#pragma once

#include "storage/problem.h"
#include "storage/settings.h"

namespace deepwell {

/// settings.toml. Nothing here throws: what goes wrong is added to `problems`, and no file is lost.
class SettingsFile {
public:
    /// With an empty `folder` nothing is read or written.
    SettingsFile(const Path& folder, std::vector<std::string> languages);

    Settings load(Problems& problems);
    void save(Settings settings, Problems& problems);

private:
    Settings read(const TomlValue& table, Problems& problems);

    /// Empty once the file must be left alone.
    Path file_;
    std::vector<std::string> languages_;
    /// Keys that this version doesn't know, written back as they came.
    std::vector<TomlValue> foreign_;
    /// Saving would write over what the player typed, so a copy is kept first.
    bool holdsWrongValue_ = false;
};

} // namespace deepwell
