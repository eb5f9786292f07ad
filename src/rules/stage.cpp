#include "rules/stage.h"

#include "rules/board_text.h"
#include "rules/mode_toml.h"
#include "text/input_error.h"
#include "text/strings.h"

#include <fmt/format.h>

namespace deepwell::inline rules {
namespace {

constexpr int stageVersion = 1;
constexpr std::size_t longestStageName = 64;
constexpr std::size_t longestSentence = 300;

std::string lineOfText(const TomlValue& value, std::size_t longest) {
    std::string text(trimmed(value.asText()));
    if (text.empty() || text.size() > longest) {
        value.fail({"fault.stage.text_length", {longest}});
    }
    std::ranges::replace(text, '\n', ' ');
    return printable(text, longest);
}

StageWords wordsFromToml(const TomlValue& table) {
    constexpr std::size_t mostSteps = 100;
    StageWords words;
    const auto readStep = [](const TomlValue& step) { return lineOfText(step, longestSentence); };
    readFields(table, {{"name", [&](const TomlValue& value) { words.name = lineOfText(value, longestStageName); }},
                       {"goal", [&](const TomlValue& value) { words.goal = lineOfText(value, longestSentence); }},
                       listField("steps", words.steps, mostSteps, readStep, tomlString)});
    if (words.name.empty() || words.goal.empty()) {
        table.fail({"fault.stage.needs_words"});
    }
    return words;
}

/// The key `rules` is either the name of a ruleset, or a table with the keys of a ruleset file.
Ruleset rulesetOfStage(const std::string& id, const TomlValue& file, const Catalogue& catalogue) {
    const TomlValue* given = file.find("rules");
    const TomlValue rules = given != nullptr ? *given : TomlValue{TomlValue::Type::Text, "rules", file.place, "modern"};
    TomlValue table = rules;
    if (rules.type != TomlValue::Type::Table) {
        table = {.place = rules.place, .children = {rules}};
        table.children.front().key = "extends";
    }
    Ruleset ruleset = catalogue.fromTable(std::string(stageRulesetPrefix) + id, table);
    // A stage shows its goal and its stars where the pace panel would be.
    ruleset.look.showPace = false;
    return ruleset;
}

template <typename Thing>
int indexAmong(const std::vector<Thing>& things, const TomlValue& value) {
    std::vector<std::string> ids(things.size());
    std::ranges::transform(things, ids.begin(), &Thing::id);
    return value.asChoice(ids);
}

std::vector<Field> solutionKeys(Solution& solution) {
    const auto readKeys = [&solution](const TomlValue& value) {
        readNotation(value, [&solution](std::string_view text) { solution.pieces = keysFromText(text); });
    };
    const auto paceField = [](const char* key, Millis& time, Millis least) {
        return Field{key, [&time, least](const TomlValue& value) {
                         time = Millis(value.asInteger(static_cast<int>(least.count()), 10'000));
                     }};
    };
    return {{"solution", readKeys},
            paceField("solution_think_ms", solution.pace.think, fastestHumanPace.think),
            paceField("solution_key_ms", solution.pace.keyInterval, fastestHumanPace.keyInterval)};
}

std::vector<Field> stageKeys(Stage& stage, const World& world) {
    const auto readWords = [&stage](const TomlValue& value) {
        for (const TomlValue& language : value.asTable()) {
            stage.words[lowerCase(language.key)] = wordsFromToml(language);
        }
    };
    std::vector<Field> fields = solutionKeys(stage.solution);
    fields.insert(fields.end(),
                  {{"words", readWords},
                   {"layer", [&](const TomlValue& value) { stage.layer = indexAmong(world.layers, value); }},
                   {"find", [&](const TomlValue& value) { stage.find = indexAmong(world.finds, value); }},
                   {"seed", [&stage](const TomlValue& value) { stage.setup.seed = value.asInteger(0, INT32_MAX); }},
                   integerField("order", stage.order, 0, 1000),
                   flagField("lesson", stage.outlines)});
    // These two have been read already, since the other keys depend on them.
    for (const char* key : {"rules", "rivals"}) {
        fields.push_back({key, [](const TomlValue&) {}});
    }
    for (const char* key : {"measure", "timed", "daily", "day", "sandbox", "min_seats", "max_seats"}) {
        fields.push_back({key, [](const TomlValue& value) { value.fail({"fault.stage.not_for_stages"}); }});
    }
    return fields;
}

/// Gives the setup its seats and wells, and the mode what a match against rivals needs.
void seatRivals(MatchSetup& setup, const TomlValue& file) {
    const TomlValue* rivals = file.find("rivals");
    if (rivals == nullptr) {
        return;
    }
    for (const TomlValue& table : rivals->asList(1, mostSeats - 1)) {
        SeatSetup& seat = setup.seats.emplace_back(SeatSetup{.computerLevel = 1, .well = setup.seatCount()});
        readFields(table, {integerField("level", seat.computerLevel, 1, highestComputerLevel),
                           integerField("pieces_per_minute", seat.piecesPerMinute, slowestPiecesPerMinute,
                                        fastestPiecesPerMinute),
                           integerField("handicap", setup.wells.emplace_back().handicap, 0, greatestHandicap)});
    }
    for (const char* key : {"time_limit_ms", "lesson"}) {
        if (const TomlValue* value = file.find(key)) {
            value->fail({"fault.stage.not_with_rivals"});
        }
    }
    setup.mode.goal.kind = Goal::Kind::LastStanding;
    setup.mode.minSeats = setup.mode.maxSeats = setup.seatCount();
}

} // namespace

const StageWords& Stage::wordsIn(const std::string& language) const {
    const auto found = words.find(words.contains(language) ? language : std::string(fallbackLanguage));
    return (found == words.end() ? words.begin() : found)->second;
}

Stage stageFromToml(const std::string& id, const TomlValue& table, const Catalogue& catalogue, const World& world) {
    checkVersion(table, stageVersion);
    Stage stage{.id = id, .ruleset = rulesetOfStage(id, table, catalogue)};
    MatchSetup& setup = stage.setup;
    setup.rules = stage.ruleset.rules;
    setup.mode = {
        .id = std::string(stageModeId), .stars = {StarMarks::By::Win}, .measure = Measure::None, .speedsUp = false};
    seatRivals(setup, table);
    setup.mode = modeFromToml(setup.mode, table, *setup.rules, stageKeys(stage, world));
    if (!setup.mode.hasStars()) {
        table.find("stars_by")->fail({"fault.stage.needs_stars"});
    }
    if (setup.seatCount() > 1 && !setup.mode.isVersus()) {
        table.find("goal")->fail({"fault.stage.goal_with_rivals"});
    }
    if (stage.words.empty()) {
        throw InputError({"fault.stage.needs_words", {}, table.place});
    }
    stage.kind = stage.outlines ? Stage::Kind::Lesson : Stage::Kind::Stage;
    stage.ruleset.name = stage.wordsIn(std::string(fallbackLanguage)).name;
    stage.ruleset.builtIn = true;
    return stage;
}

std::string stageToToml(const Ruleset& ruleset, const SetPosition& position, const std::string& language,
                        const StageWords& words) {
    const Rules& rules = *ruleset.rules;
    const Well& board = position.board.board;
    std::string text = fmt::format("version = {}\nrules = {}\ngravity = false\nqueue = {}\n", stageVersion,
                                   tomlString(ruleset.id), tomlString(queueToText(rules, position.queue)));
    if (position.held) {
        text += fmt::format("held = {}\n", tomlString(queueToText(rules, {*position.held})));
    }
    if (const int height = board.stackHeight(); height > 0) {
        text += fmt::format("board = \"\"\"\n{}\"\"\"\n", joined(boardToText(rules, board, height), "\n"));
    }
    return text + fmt::format("goal = \"lines\"\ngoal_count = {}\n\n[words.{}]\nname = {}\ngoal = {}\n",
                              rowsToClearFrom(board), tomlKey(language), tomlString(words.name),
                              tomlString(words.goal));
}

} // namespace deepwell::inline rules
