#include "rules/catalogue.h"

#include "files/input_error.h"
#include "files/words.h"

#include <fmt/core.h>

#include <algorithm>

namespace deepwell {
namespace {

std::string idOf(const Path& file) {
    return lowerCase(utf8(file.stem()));
}

} // namespace

std::vector<std::string> Catalogue::ids() const {
    std::vector<std::string> ids;
    for (const Path& file : filesIn(builtIn_, ".toml")) {
        ids.push_back(idOf(file));
    }
    return ids;
}

Ruleset Catalogue::load(std::string_view idOrFile, const std::vector<TomlValue>& overrides) const {
    const Path file = locate(idOrFile);
    TomlValue table = readToml(file);
    for (const TomlValue& entry : overrides) {
        std::erase_if(table.children, [&entry](const TomlValue& old) { return old.key == entry.key; });
        table.children.push_back(entry);
    }
    return rulesetFromToml(idOf(file), table);
}

Path Catalogue::locate(std::string_view idOrFile) const {
    if (Path given = pathFromUtf8(idOrFile); given.has_extension() || given.has_parent_path()) {
        return given;
    }
    const std::string id = lowerCase(idOrFile);
    const std::vector<std::string> known = ids();
    // The default has to exist, so its absence is reported as a missing file.
    if (id != defaultRulesetId && std::ranges::find(known, id) == known.end()) {
        throw InputError(fmt::format("no ruleset is called \"{}\" (there are: {}){}", idOrFile, joined(known, ", "),
                                     suggestion(id, known)));
    }
    return builtIn_ / pathFromUtf8(id + ".toml");
}

} // namespace deepwell
