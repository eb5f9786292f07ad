#pragma once

#include "app/ports/gallery.h"
#include "app/settings/settings.h"
#include "app/ui/palette.h"
#include "storage/problem.h"

#include <optional>
#include <string>
#include <vector>

namespace deepwell {

/// Finds skins, the game's and the player's, and dresses the canvas in one.
class Wardrobe {
public:
    Wardrobe(Gallery& gallery, const Path& installFolder, const Path& playerFolder)
        : gallery_(gallery), assets_(installFolder / "assets"),
          own_(playerFolder.empty() ? Path() : playerFolder / "skins") {}

    /// The names of the folders, the default skin first.
    [[nodiscard]] std::vector<std::string> skins() const;

    /// What the skin lacks, or has broken, comes from the default one. Throws InputError if that is broken itself.
    void wear(const Outfit& outfit, Problems& problems);

    /// Shows a picture as the background, and keeps a copy as the player's own. Throws InputError.
    void adoptBackground(const Path& picture, Problems& problems);

    [[nodiscard]] const Palette& palette() const { return palette_; }

    /// A player's picture may be bright anywhere, so it is dimmed behind the well.
    [[nodiscard]] bool needsDimming() const { return needsDimming_; }

private:
    [[nodiscard]] Path folderOf(const std::string& skin) const;
    [[nodiscard]] Path ownBackground() const { return own_ / "own-background.png"; }

    Gallery& gallery_;
    Path assets_;
    Path own_;
    std::optional<Outfit> worn_;
    Palette palette_;
    bool needsDimming_ = false;
};

} // namespace deepwell
