#include "rules/ruleset.h"

#include "core/hasher.h"
#include "core/movement.h"
#include "files/input_error.h"
#include "rules/piece_text.h"
#include "rules/rule_keys.h"

#include <fmt/core.h>

namespace deepwell {
namespace {

constexpr int rulesetVersion = 1;

void checkPiecesSpawn(const Rules& rules, const TomlValue& table) {
    const TomlValue* pieces = table.find("pieces");
    if (pieces == nullptr) {
        throw InputError(fmt::format("{}: pieces: missing; a ruleset needs at least one [pieces.X]", table.place));
    }
    const Well empty(rules.width, rules.height);
    for (int kind = 0; kind < std::ssize(rules.pieces); ++kind) {
        if (!fits(rules, empty, atSpawn(rules, {.kind = kind}))) {
            const TomlValue* column = table.find("spawn_column");
            (column != nullptr ? column : pieces)
                ->fail(fmt::format("piece {} can't spawn at column {} of a well {} wide and {} tall",
                                   rules.pieces[kind].letter, rules.spawnColumn, rules.width, rules.height));
        }
    }
}

std::string linesOf(const std::vector<Field>& fields) {
    std::string text;
    for (const Field& field : fields) {
        text += fmt::format("{} = {}\n", field.key, field.spell());
    }
    return text;
}

std::vector<Field> headingKeys(Ruleset& ruleset, int& version) {
    return {integerField("version", version, 1, rulesetVersion), textField("name", ruleset.name),
            textField("description", ruleset.description)};
}

} // namespace

Ruleset rulesetFromToml(const std::string& id, const TomlValue& table) {
    checkVersion(table, rulesetVersion);
    Ruleset ruleset{.id = id, .name = id};
    Rules rules;
    int version = rulesetVersion;
    std::vector<Field> fields = headingKeys(ruleset, version);
    std::ranges::move(ruleKeys(rules), std::back_inserter(fields));
    fields.push_back({"pieces", [&rules](const TomlValue& value) { rules.pieces = piecesFromToml(value); }});
    readFields(table, fields);
    checkPiecesSpawn(rules, table);
    ruleset.rules = std::make_shared<const Rules>(std::move(rules));
    return ruleset;
}

std::string rulesetToToml(const Ruleset& ruleset) {
    Ruleset heading = ruleset;
    Rules rules = *ruleset.rules;
    int version = rulesetVersion;
    return linesOf(headingKeys(heading, version)) + linesOf(ruleKeys(rules)) + piecesToToml(rules.pieces);
}

std::uint64_t fingerprintOf(const Rules& rules) {
    Rules given = rules;
    Rules defaults;
    const std::vector<Field> defaultFields = ruleKeys(defaults);
    Hasher hasher;
    for (const Field& field : ruleKeys(given)) {
        // Defaults stay out, so that a key added in a later version doesn't part players from their records.
        if (field.spell() != findField(defaultFields, field.key)->spell()) {
            hasher.addText(linesOf({field}));
        }
    }
    hasher.addText(piecesToToml(rules.pieces));
    return hasher.value();
}

} // namespace deepwell
