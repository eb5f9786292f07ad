#include "rules/catalogue.h"

#include "rules/rule_keys.h"
#include "rules/stray_rulesets.h"
#include "text/input_error.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline rules {
namespace {

constexpr std::size_t deepestExtends = 8;

std::string idOf(const Path& file) {
    return lowerCase(utf8(file.stem()));
}

bool sameFile(const Path& one, const Path& other) {
    std::error_code ignored;
    return std::filesystem::equivalent(one, other, ignored);
}

void layOver(TomlValue& table, const std::vector<TomlValue>& entries) {
    // An inherited spawn column was chosen for the inherited width. If the width changes, pieces spawn in the middle.
    const auto width = std::ranges::find(entries, "width", &TomlValue::key);
    const TomlValue* oldWidth = table.find("width");
    if (width != entries.end() && width->number != (oldWidth != nullptr ? oldWidth->number : Rules().width)) {
        std::erase_if(table.children, [](const TomlValue& old) { return old.key == "spawn_column"; });
    }
    for (const TomlValue& entry : entries) {
        std::erase_if(table.children, [&entry](const TomlValue& old) { return old.key == entry.key; });
        table.children.push_back(entry);
    }
}

/// A key that would do nothing is a mistake in the file that sets it. One that was only inherited is dropped.
void dropIdleKeys(TomlValue& table, const TomlValue& own, Rules rules) {
    const std::vector<Field> fields = ruleKeys(rules);
    for (const IdleKey& idle : idleKeysOf(rules)) {
        if (const TomlValue* entry = own.find(idle.key)) {
            entry->fail({"fault.ruleset.idle_key", {idle.because, findField(fields, idle.because)->spell()}});
        }
        std::erase_if(table.children, [&idle](const TomlValue& entry) { return entry.key == idle.key; });
    }
}

Diagnostic noSuchRuleset(std::string_view wanted, const std::vector<std::string>& known) {
    return {"fault.ruleset.unknown", {wanted, joined(known, ", "), suggestion(wanted, known)}};
}

} // namespace

std::vector<CatalogueEntry> Catalogue::entries() const {
    std::vector<CatalogueEntry> entries;
    for (const Source& source : sources()) {
        try {
            entries.push_back({source.id, load(source, {})});
        } catch (const InputError& error) {
            entries.push_back({source.id, std::nullopt, error.diagnostic()});
        }
    }
    for (const auto& [id, fault] : strayRulesetsIn(own_)) {
        entries.push_back({id, std::nullopt, fault});
    }
    std::ranges::stable_sort(entries, {}, [](const CatalogueEntry& entry) {
        return entry.ruleset ? std::pair(entry.ruleset->builtIn ? 0 : 1, entry.ruleset->order) : std::pair(2, 0);
    });
    return entries;
}

Ruleset Catalogue::load(std::string_view idOrFile, const std::vector<TomlValue>& overrides) const {
    return load(locate(idOrFile), overrides);
}

Ruleset Catalogue::add(const Path& file) const {
    if (own_.empty()) {
        throw InputError({"notice.not_saving"});
    }
    const std::string name = rulesetNameOf(file);
    // It is checked as if it lay in the folder already, because what it extends must be found from there.
    const Path wanted = own_ / pathFromUtf8(name + ".toml");
    const std::string bytes = readFile(file, maxTomlBytes);
    const Path copy =
        freeNameLike(wanted, [&bytes](const Path& other) { return readStart(other, maxTomlBytes) == bytes; });
    const Ruleset checked = build({idOf(copy), copy}, parseToml(bytes, utf8(file)), {});
    writeAtomically(copy, bytes);
    const std::vector<Source> all = sources();
    const auto added = std::ranges::find_if(all, [&copy](const Source& each) { return sameFile(each.file, copy); });
    return added == all.end() ? checked : load(*added, {});
}

std::vector<Catalogue::Source> Catalogue::sources() const {
    std::vector<Source> sources;
    for (const Path& folder : {builtIn_, own_}) {
        for (const Path& file : filesIn(folder, ".toml")) {
            // A copy that kept its name must not take the place of the original.
            std::string id = idOf(file);
            while (std::ranges::find(sources, id, &Source::id) != sources.end()) {
                id.insert(0, "my-");
            }
            sources.push_back({id, file});
        }
    }
    return sources;
}

Catalogue::Source Catalogue::locate(std::string_view idOrFile) const {
    const std::string id = lowerCase(idOrFile);
    // The default has to exist, so its absence is reported as a missing file.
    if (id == defaultRulesetId) {
        return {id, builtIn_ / (id + ".toml")};
    }
    std::vector<std::string> known;
    for (const Source& source : sources()) {
        if (source.id == id) {
            return source;
        }
        known.push_back(source.id);
    }
    if (const Path given = pathFromUtf8(idOrFile); given.has_extension() || given.has_parent_path()) {
        return {idOf(given), given};
    }
    for (const StrayRuleset& stray : strayRulesetsIn(own_)) {
        if (stray.id == id) {
            throw InputError(stray.fault);
        }
    }
    throw InputError(noSuchRuleset(idOrFile, known));
}

Ruleset Catalogue::load(const Source& source, const std::vector<TomlValue>& overrides) const {
    return build(source, readToml(source.file), overrides);
}

Ruleset Catalogue::build(const Source& source, TomlValue own, const std::vector<TomlValue>& overrides) const {
    TomlValue table = resolve(source.file, own, {});
    if (!overrides.empty()) {
        own.children = overrides; // The overrides extend the file, as another file would.
    }
    layOver(table, overrides);
    dropIdleKeys(table, own, *rulesetFromToml(source.id, table).rules);
    Ruleset ruleset = rulesetFromToml(source.id, table);
    ruleset.builtIn = source.file.parent_path() == builtIn_ && overrides.empty();
    return ruleset;
}

TomlValue Catalogue::resolve(const Path& file, TomlValue table, std::vector<Path> extenders) const {
    checkVersion(table, rulesetVersion);
    const TomlValue* extends = table.find("extends");
    if (extends == nullptr) {
        return table;
    }
    const Path parent = parentOf(file, *extends);
    extenders.push_back(file);
    if (std::ranges::any_of(extenders, [&parent](const Path& each) { return sameFile(each, parent); })) {
        extends->fail({"fault.ruleset.circle"});
    }
    if (extenders.size() > deepestExtends) {
        extends->fail({"fault.ruleset.too_deep", {deepestExtends}});
    }
    TomlValue merged = resolve(parent, readToml(parent), std::move(extenders));
    merged.place = table.place;
    std::erase_if(merged.children, [](const TomlValue& entry) {
        return entry.key == "name" || entry.key == "description" || entry.key == "order" || entry.key == "group";
    });
    layOver(merged, table.children);
    std::erase_if(merged.children, [](const TomlValue& entry) { return entry.key == "extends"; });
    return merged;
}

Path Catalogue::parentOf(const Path& file, const TomlValue& extends) const {
    std::string wanted = lowerCase(trimmed(extends.asText()));
    const bool namesFile = wanted.ends_with(".toml");
    wanted.resize(wanted.size() - (namesFile ? 5 : 0));
    // The name is only compared with the entries of a folder, so a name such as "../x" can't reach outside it.
    const Path beside = file.has_parent_path() ? file.parent_path() : ".";
    std::vector<std::string> known;
    for (const Path& folder : {namesFile ? beside : builtIn_, namesFile ? builtIn_ : beside, own_}) {
        for (const Path& candidate : filesIn(folder, ".toml")) {
            if (idOf(candidate) == wanted) {
                return candidate;
            }
            if (std::ranges::find(known, idOf(candidate)) == known.end()) {
                known.push_back(idOf(candidate));
            }
        }
    }
    for (const Source& source : sources()) {
        if (source.id == wanted) {
            return source.file;
        }
    }
    extends.fail(noSuchRuleset(wanted, known));
}

} // namespace deepwell::inline rules
