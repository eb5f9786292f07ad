#include "cli/rules_command.h"

#include "cli/json.h"
#include "files/languages.h"
#include "rules/catalogue.h"

#include <fmt/format.h>

namespace deepwell::inline cli {
namespace {

Json tomlToJson(const TomlValue& value) {
    using Type = TomlValue::Type;
    if (value.type != Type::Table && value.type != Type::List) {
        return value.type == Type::Text ? Json(value.text) : Json::parse(value.text);
    }
    Json json = value.type == Type::Table ? Json::object() : Json::array();
    for (const TomlValue& child : value.children) {
        (json.is_object() ? json[child.key] : json.emplace_back()) = tomlToJson(child);
    }
    return json;
}

void listRulesets(const Catalogue& catalogue, bool asJson, const Console& console) {
    Json list = Json::array();
    for (const auto& [id, ruleset, fault] : catalogue.entries()) {
        if (!ruleset) {
            console.printError(inEnglish(fault));
            continue;
        }
        const Rules& rules = *ruleset->rules;
        list.push_back({{"id", id},
                        {"name", ruleset->name},
                        {"width", rules.width},
                        {"height", rules.height},
                        {"description", ruleset->description}});
        if (!asJson) {
            console.out << fmt::format("{:<12} {:>2} x {:<2}  {}\n", id, rules.width, rules.height,
                                       ruleset->description);
        }
    }
    if (asJson) {
        printJson(console.out, {{"rulesets", list}});
    }
}

} // namespace

void runRules(const RulesOptions& options, const Console& console) {
    const Catalogue catalogue(console.installFolder, console.playerFolder);
    if (options.ruleset.empty()) {
        listRulesets(catalogue, options.json, console);
        return;
    }
    const std::string text = rulesetToToml(catalogue.load(options.ruleset));
    if (options.json) {
        printJson(console.out, tomlToJson(parseToml(text, options.ruleset)));
    } else {
        console.out << text;
    }
}

} // namespace deepwell::inline cli
