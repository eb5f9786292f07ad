#include "cli/stages_command.h"

#include "bot/daily.h"
#include "bot/parallel.h"
#include "bot/stage_play.h"
#include "cli/console_error.h"
#include "cli/json.h"
#include "core/stars.h"
#include "files/languages.h"
#include "replay/replay_file.h"
#include "rules/mode_toml.h"

#include <fmt/format.h>

namespace deepwell::inline cli {
namespace {

std::string starFigureNameOf(const Mode& mode) {
    return starFigureNames().at(static_cast<std::size_t>(mode.stars.by));
}

Json stageToJson(const Stage& stage) {
    constexpr std::array kinds{"stage", "lesson", "daily", "own"};
    const World& world = StageLibrary::world();
    const Mode& mode = stage.setup.mode;
    const StageWords& words = stage.wordsIn("en");
    return {{"id", stage.id},
            {"goal", goalNames().at(static_cast<std::size_t>(mode.goal.kind))},
            {"kind", kinds.at(static_cast<std::size_t>(stage.kind))},
            {"layer", world.layers.at(stage.layer).id},
            {"name", words.name},
            {"text", words.goal},
            {"stars_by", starFigureNameOf(mode)},
            {"star_marks", mode.stars.marks},
            {"find", stage.find ? Json(world.finds.at(*stage.find).id) : Json()}};
}

void listStages(const StagesOptions& options, const Console& console) {
    const StageLibrary library(console.installFolder, console.playerFolder);
    Json stages = Json::array();
    for (const StageList& list : {library.descent(), library.own()}) {
        std::ranges::transform(list.stages, std::back_inserter(stages), stageToJson);
        for (const Diagnostic& fault : list.faults) {
            console.printError(inEnglish(fault));
        }
    }
    if (options.json) {
        printJson(console.out, {{"stages", stages}});
        return;
    }
    for (const Json& stage : stages) {
        const auto text = [&stage](const char* key) { return stage[key].get<std::string>(); };
        console.out << fmt::format("{:<24} {:<8} {:<14} {}\n", text("id"), text("layer"), text("goal"), text("text"));
    }
}

/// Prints how a game of the stage ended, with the keys if there are any, and says whether it earned every star.
ExitStatus reportStageGame(const Stage& stage, const Recording& recording, const std::string& keys,
                           const StagesOptions& options, const Console& console) {
    if (!options.record.empty()) {
        writeReplay(pathFromUtf8(options.record), recording.replay());
    }
    const Game& game = recording.game();
    const Tally& tally = game.tally();
    const int stars = starsOf(recording.match());
    if (options.json) {
        Json json = stageToJson(stage);
        json.update({{"stars", stars},
                     {"time_ms", game.now().count()},
                     {"pieces", tally.pieces},
                     {"lines", tally.lines},
                     {"score", tally.score}});
        json.update(keys.empty() ? Json::object() : Json{{"solution", keys}});
        printJson(console.out, json);
    } else {
        console.out << fmt::format("{}{}: stars {}  time {}  pieces {}  lines {}  score {}\n", keys.empty() ? "" : "# ",
                                   stage.id, stars, clockText(game.now(), 1), tally.pieces, tally.lines, tally.score)
                    << (keys.empty() ? "" : fmt::format("solution = \"\"\"\n{}\"\"\"\n", keys));
    }
    return stars == mostStars ? ExitStatus::Success : ExitStatus::CheckFailed;
}

std::int64_t medianOf(std::vector<std::int64_t> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

Json measureSkill(const Stage& stage, const Skill& skill, int games) {
    std::vector<std::optional<Match>> ends(games);
    onAllCores(games, [&](int index) { ends[index] = attemptStage(stage, skill, index).recording.match(); });
    std::vector<int> stars(mostStars + 1);
    std::vector<std::int64_t> figures;
    std::vector<std::int64_t> times;
    for (const std::optional<Match>& end : ends) {
        ++stars[starsOf(*end)];
        if (starsOf(*end) > 0) {
            figures.push_back(starFigureOf(end->game()));
            times.push_back(end->game().now().count());
        }
    }
    return {{"skill", skill.name}, {"stars", stars}, {"figure", medianOf(figures)}, {"time_ms", medianOf(times)}};
}

void measureStage(const Stage& stage, const StagesOptions& options, const Console& console) {
    Json json = stageToJson(stage);
    for (const Skill& skill : skills) {
        const Json& row = json["skills"].emplace_back(measureSkill(stage, skill, options.games));
        if (!options.json) {
            const std::string figure =
                stage.setup.mode.stars.by == StarMarks::By::Time
                    ? ""
                    : fmt::format(", {} {}", starFigureNameOf(stage.setup.mode), jsonText(row["figure"]));
            console.out << fmt::format("{:<10} games with 0 to 3 stars: {}  median win: {}{}\n", skill.name,
                                       jsonText(row["stars"]), clockText(Millis(row["time_ms"].get<std::int64_t>())),
                                       figure);
        }
    }
    if (options.json) {
        printJson(console.out, json);
    }
}

} // namespace

Stage chosenStage(const std::string& name, const Console& console) {
    return stageCalled(StageLibrary(console.installFolder, console.playerFolder), name, dateAt(console.calendarTime));
}

ExitStatus runStages(const StagesOptions& options, const Console& console) {
    if (!options.check.empty()) {
        const Stage stage = chosenStage(options.check, console);
        if (stage.solution.pieces.empty()) {
            throw ConsoleError(options.check + ": the stage has no solution; --solve prints one to put in its file");
        }
        return reportStageGame(stage, playSolution(stage), "", options, console);
    }
    if (!options.solve.empty()) {
        const Stage stage = chosenStage(options.solve, console);
        const Attempt best = solveStage(stage);
        return reportStageGame(stage, best.recording, keysToText(best.solution.pieces), options, console);
    }
    if (!options.record.empty()) {
        throw ConsoleError("--record: expected --check or --solve with it");
    }
    if (options.measure.empty()) {
        listStages(options, console);
    } else {
        measureStage(chosenStage(options.measure, console), options, console);
    }
    return ExitStatus::Success;
}

} // namespace deepwell::inline cli
