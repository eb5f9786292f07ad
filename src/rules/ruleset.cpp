#include "rules/ruleset.h"

#include "core/hasher.h"
#include "core/movement.h"
#include "rules/piece_toml.h"
#include "rules/rule_keys.h"
#include "text/input_error.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline rules {
namespace {

/// Returns whichever of `keys` was written last, to blame it for a fault that they make together. The keys of an
/// extending file come after those that it inherits.
const TomlValue& latestOf(const TomlValue& table, const std::vector<std::string_view>& keys) {
    return *std::find_if(table.children.rbegin(), table.children.rend(),
                         [&keys](const TomlValue& entry) { return std::ranges::find(keys, entry.key) != keys.end(); });
}

void checkPiecesSpawn(const Rules& rules, const TomlValue& table) {
    if (rules.pieces.empty()) {
        throw InputError({"fault.ruleset.no_pieces", {}, table.place});
    }
    const Well empty = rules.emptyWell();
    for (int kind = 0; kind < std::ssize(rules.pieces); ++kind) {
        for (int state = 0; state < rules.statesDealt(kind); ++state) {
            if (fits(rules, empty, atSpawn(rules, {kind, state}))) {
                continue;
            }
            const TomlValue* column = rules.spawnColumn == middleColumn ? nullptr : table.find("spawn_column");
            const TomlValue& latest =
                latestOf(table, {"pieces", "width", "height", "hidden_rows", "spawn", "spawn_column", "random_state"});
            (column != nullptr && column->place.source == latest.place.source ? *column : latest)
                .fail({"fault.ruleset.no_room",
                       {std::string{rules.pieces[kind].letter},
                        column != nullptr ? Diagnostic{"fault.ruleset.at_column", {column->text}}
                                          : Diagnostic{"fault.ruleset.in_middle"},
                        rules.width, rules.height, rules.hiddenRows}});
        }
    }
}

void checkDifficulty(const Rules& rules, const TomlValue& table) {
    if (static_cast<std::size_t>(rules.difficulty) >= rules.difficultyPercents.size()) {
        latestOf(table, {"difficulty", "difficulty_percents"})
            .fail({"fault.ruleset.no_difficulty", {difficultyNames()[static_cast<std::size_t>(rules.difficulty)]}});
    }
}

/// Refuses policies that lack what they need.
void checkPolicies(const Rules& rules, const TomlValue& table) {
    const auto require = [&table](bool holds, const std::vector<std::string_view>& keys, const Diagnostic& cause) {
        if (!holds) {
            latestOf(table, keys).fail(cause);
        }
    };
    const auto arePieces = [&rules](const std::string& letters) {
        return std::ranges::all_of(letters, [&rules](char letter) { return rules.kindOf(letter).has_value(); });
    };
    const auto coversAllKinds = [&rules](const std::vector<int>& row) {
        return row.size() == rules.pieces.size() && std::ranges::max(row) > 0;
    };
    require(rules.randomizer != Randomizer::History || arePieces(rules.history), {"history", "pieces"},
            {"fault.ruleset.not_pieces", {"history"}});
    require(rules.randomizer == Randomizer::Bag || arePieces(rules.firstPieces), {"first_pieces", "pieces"},
            {"fault.ruleset.not_pieces", {"first_pieces"}});
    require(rules.randomizer != Randomizer::History || !rules.history.empty(), {"randomizer", "history"},
            {"fault.ruleset.needs_key", {"history"}});
    require(rules.randomizer != Randomizer::Weights || (rules.nextWeights.size() == rules.pieces.size() &&
                                                        std::ranges::all_of(rules.nextWeights, coversAllKinds)),
            {"randomizer", "next_weights", "pieces"}, {"fault.ruleset.weights", {rules.pieces.size()}});
    require((rules.gravity != Gravity::Frames && rules.gravity != Gravity::Fraction) || !rules.gravityTable.empty(),
            {"gravity", "gravity_table"}, {"fault.ruleset.needs_key", {"gravity_table"}});
    require(rules.hasFrameClock() == (rules.softDrop != SoftDrop::Step && rules.softDrop != SoftDrop::Gravity),
            {"frame_rate", "soft_drop_style"}, {"fault.ruleset.frame_soft_drop"});
    require(rules.topGrade.empty() == rules.topGradeChecks.empty(), {"top_grade", "top_grade_checks"},
            {"fault.ruleset.top_grade"});
    require(rules.startLevel >= rules.firstLevel &&
                std::ranges::count(rules.extraStartLevels, rules.firstLevel - 1) == 0,
            {"start_level", "first_level", "extra_start_levels"}, {"fault.ruleset.level_zero"});
}

std::vector<Field> presentationKeys(Ruleset& ruleset, int& version) {
    std::vector<Field> fields{integerField("version", version, 1, rulesetVersion), textField("name", ruleset.name),
                              textField("description", ruleset.description),
                              integerField("order", ruleset.order, 0, 1000),
                              wordField("group", ruleset.group, {"", "first", "today", "retro", "toys"})};
    std::ranges::move(lookKeys(ruleset.look), std::back_inserter(fields));
    return fields;
}

} // namespace

Ruleset rulesetFromToml(const std::string& id, const TomlValue& table) {
    checkVersion(table, rulesetVersion);
    Ruleset ruleset{.id = id, .name = id};
    Rules rules;
    int version = rulesetVersion;
    std::vector<Field> fields = presentationKeys(ruleset, version);
    std::ranges::move(ruleKeys(rules), std::back_inserter(fields));
    fields.push_back({"pieces", [&rules](const TomlValue& value) { rules.pieces = piecesFromToml(value); }});
    // The catalogue has followed this key already. It is listed so that a typo of it gets its hint.
    fields.push_back({"extends", [](const TomlValue& value) { value.fail({"fault.ruleset.extends_outside_file"}); }});
    readFields(table, fields);
    checkDifficulty(rules, table);
    checkPiecesSpawn(rules, table);
    checkPolicies(rules, table);
    ruleset.rules = std::make_shared<const Rules>(std::move(rules));
    return ruleset;
}

std::string rulesetToToml(const Ruleset& ruleset) {
    Ruleset heading = ruleset;
    Rules rules = *ruleset.rules;
    int version = rulesetVersion;
    return spellFields(presentationKeys(heading, version)) + spellFields(ruleKeys(rules)) + piecesToToml(rules.pieces);
}

std::string rulesetToShortToml(const Ruleset& ruleset) {
    Ruleset heading = ruleset;
    Rules rules = *ruleset.rules;
    Look usualLook;
    Rules usual;
    int version = rulesetVersion;
    return spellFields(presentationKeys(heading, version), lookKeys(usualLook)) +
           spellFields(ruleKeys(rules), ruleKeys(usual)) + piecesToToml(rules.pieces);
}

std::uint64_t fingerprintOf(const Ruleset& ruleset) {
    Rules given = *ruleset.rules;
    Rules defaults;
    const std::vector<Field> defaultFields = ruleKeys(defaults);
    given.width -= ruleset.addedColumns;
    given.startLevel = given.offersDifficulties() ? given.startLevel : defaults.startLevel;
    given.startSpeed = defaults.startSpeed;
    given.difficulty = defaults.difficulty;
    given.heart = defaults.heart;
    given.extraStartLevels = defaults.extraStartLevels;
    given.maxStartLevel = defaults.maxStartLevel;
    Hasher hasher;
    // Defaults are not hashed, so that a key added in a later version doesn't cut players off from their records.
    hasher.addText(spellFields(ruleKeys(given), defaultFields));
    for (PieceKind& kind : given.pieces) {
        kind.colour = 1; // Recolouring a piece must not change the fingerprint.
    }
    hasher.addText(piecesToToml(given.pieces));
    return hasher.value();
}

} // namespace deepwell::inline rules
