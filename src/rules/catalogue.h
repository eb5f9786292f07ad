#pragma once

#include "rules/ruleset.h"

namespace deepwell {

/// The ruleset that the title screen and `sim` start unless told otherwise.
constexpr std::string_view defaultRulesetId = "classic";

/// Finds ruleset files and loads them.
class Catalogue {
public:
    explicit Catalogue(const Path& installFolder) : builtIn_(installFolder / "assets" / "rules") {}

    [[nodiscard]] std::vector<std::string> ids() const;

    /// Loads a ruleset by its id or its file's path; each of `overrides` replaces one key. Throws InputError.
    [[nodiscard]] Ruleset load(std::string_view idOrFile, const std::vector<TomlValue>& overrides = {}) const;

private:
    [[nodiscard]] Path locate(std::string_view idOrFile) const;

    Path builtIn_;
};

} // namespace deepwell
