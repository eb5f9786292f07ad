#include "rules/mode_toml.h"

#include "core/movement.h"
#include "files/field.h"
#include "rules/board_text.h"
#include "text/input_error.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace deepwell::inline rules {
namespace {

constexpr int modeVersion = 1;

Field markedField(std::vector<Point>& cells, const Rules& rules) {
    const auto read = [&rules](const TomlValue& value) {
        const std::vector<TomlValue>& pair = value.asList(2, 2);
        return Point{pair.front().asInteger(0, rules.width - 1), pair.back().asInteger(0, rules.height - 1)};
    };
    const auto spell = [](Point cell) { return fmt::format("[{}, {}]", cell.x, cell.y); };
    return listField("marked", cells, maxWellWidth * maxWellRows, read, spell, 0);
}

/// Joins rows that are written one to a line into "ROW/ROW".
std::string joinedRows(std::string_view text) {
    std::vector<std::string> rows;
    for (const std::string_view line : split(text, '\n')) {
        if (!trimmed(line).empty()) {
            rows.emplace_back(trimmed(line));
        }
    }
    return joined(rows, "/");
}

/// A star in the drawing stands for a grey cell that is marked.
void readBoard(Start& start, const Rules& rules, std::string_view text) {
    const std::string drawing = joinedRows(text);
    std::string plain = drawing;
    std::ranges::replace(plain, '*', '#');
    start.board = boardFromText(rules, plain);
    const int pitch = rules.width + 1;
    const int size = static_cast<int>(drawing.size());
    for (int index = 0; index < size; ++index) {
        if (drawing[index] == '*') {
            if (size / pitch - index / pitch >= rules.height) {
                throw InputError({"fault.mode.marked_above"});
            }
            start.marked.push_back({index % pitch, size / pitch - index / pitch});
        }
    }
}

Field heldField(std::optional<int>& held, const Rules& rules) {
    const auto read = [&](std::string_view text) {
        const std::vector<int> kinds = queueFromText(rules, text);
        if (kinds.size() > (rules.hold ? 1 : 0)) {
            throw InputError({"fault.mode.held"});
        }
        held = kinds.empty() ? std::nullopt : std::optional(kinds.front());
    };
    return {"held", [read](const TomlValue& value) { readNotation(value, read); },
            [&] { return tomlString(held ? queueToText(rules, {*held}) : ""); }};
}

Field patternField(std::optional<Well>& pattern, const Rules& rules) {
    const auto read = [&](std::string_view text) { pattern = boardFromText(rules, joinedRows(text)); };
    return {"pattern", [read](const TomlValue& value) { readNotation(value, read); },
            [&] { return tomlString(pattern ? stackToText(rules, *pattern) : ""); }};
}

std::vector<Field> modeKeys(Mode& mode, const Rules& rules) {
    constexpr int most = 100'000'000;
    return {
        integerField("garbage_rows", mode.start.garbageRows, 0, maxWellRows),
        markedField(mode.start.marked, rules),
        heldField(mode.start.held, rules),
        patternField(mode.start.pattern, rules),
        choiceField("goal", mode.goal.kind, goalNames()),
        integerField("goal_count", mode.goal.count, 0, most),
        integerField("clear_rows", mode.goal.clearRows, 0, maxBoxSize),
        flagField("clear_spin", mode.goal.clearIsSpin),
        flagField("clear_perfect", mode.goal.clearIsPerfect),
        integerField("piece_limit", mode.limits.pieces, 0, most),
        integerField("time_limit_ms", mode.limits.timeMs, 0, most),
        choiceField("stars_by", mode.stars.by, starFigureNames()),
        integerListField("stars", mode.stars.marks, 2, 1, most, 0),
        choiceField("measure", mode.measure, {"score", "shortest_time", "longest_time", "none"}),
        flagField("timed", mode.timed),
        flagField("gravity", mode.gravity),
        flagField("speeds_up", mode.speedsUp),
        flagField("garbage_rises", mode.garbageRises),
        integerField("garbage_wait_ms", mode.garbageWaitMs, 0, most),
        integerField("sudden_death_ms", mode.suddenDeathMs, 0, most),
        flagField("daily", mode.daily),
        integerField("day", mode.day, 0, most),
        flagField("sandbox", mode.sandbox),
        integerField("min_seats", mode.minSeats, 1, mostSeats),
        integerField("max_seats", mode.maxSeats, 1, mostSeats),
    };
}

void readNotationIfGiven(const TomlValue& table, std::string_view key,
                         const std::function<void(std::string_view)>& read) {
    if (const TomlValue* value = table.find(key)) {
        readNotation(*value, read);
    }
}

/// Refuses keys that contradict each other, or that would end the game before it has begun.
void checkMode(const Mode& mode, const TomlValue& table) {
    using enum Goal::Kind;
    const auto require = [&table](bool holds, std::string_view key, const char* cause) {
        if (!holds) {
            const TomlValue* entry = table.find(key);
            (entry != nullptr ? *entry : table).fail({cause});
        }
    };
    const Goal::Kind goal = mode.goal.kind;
    const Start& start = mode.start;
    require(mode.goal.count > 0 || (goal != Lines && goal != Score && goal != Time && goal != Clears && goal != Combo),
            "goal", "fault.mode.needs_count");
    require(goal != Garbage || start.garbageRows > 0, "goal", "fault.mode.needs_garbage");
    require(goal != MarkedCells || !start.marked.empty(), "goal", "fault.mode.needs_marked");
    require(std::ranges::all_of(start.marked,
                                [&start](Point cell) { return start.board && start.board->at(cell) != emptyCell; }),
            "marked", "fault.mode.marked_empty");
    require((goal == Pattern) == (start.pattern && start.pattern->stackHeight() > 0), "goal",
            "fault.mode.needs_pattern");
    const StarMarks& stars = mode.stars;
    const bool hasFigure = mode.hasStars() && stars.by != StarMarks::By::Win;
    require(stars.marks.size() == (hasFigure ? 2 : 0), stars.marks.empty() ? "stars_by" : "stars",
            "fault.mode.needs_stars");
    require(!hasFigure || (stars.lessIsBetter() ? stars.marks[1] <= stars.marks[0] : stars.marks[1] >= stars.marks[0]),
            "stars", "fault.mode.stars_order");
    require(!mode.hasStars() || goal != None, "goal", "fault.mode.stars_need_goal");
    require(mode.garbageWaitMs == 0 || mode.garbageRises || mode.suddenDeathMs > 0, "garbage_wait_ms",
            "fault.mode.nothing_rises");
    require(mode.isSolo() || mode.gravity, "gravity", "fault.mode.gravity_is_shared");
    require(mode.minSeats <= mode.maxSeats, "min_seats", "fault.mode.seats_order");
    require(!mode.isVersus() || mode.minSeats > 1, "goal", "fault.mode.needs_seats");
    require(mode.isSolo() || (!mode.sandbox && !start.piece), "max_seats", "fault.mode.one_seat");
    require(!mode.sandbox || (goal == None && mode.limits == Limits() && start.garbageRows == 0 && !mode.garbageRises &&
                              mode.suddenDeathMs == 0),
            "sandbox", "fault.mode.sandbox");
}

} // namespace

std::vector<std::string> goalNames() {
    return {"none", "lines", "score", "time", "garbage", "marked", "clears", "last_standing", "pattern", "combo"};
}

std::vector<std::string> starFigureNames() {
    return {"none", "win", "time", "pieces", "score", "lines"};
}

Mode modeFromToml(const std::string& id, const TomlValue& table, const Rules& rules, Start given) {
    return modeFromToml({.id = id, .start = std::move(given)}, table, rules, {});
}

Mode modeFromToml(Mode mode, const TomlValue& table, const Rules& rules, std::vector<Field> fields) {
    checkVersion(table, modeVersion);
    int version = modeVersion;
    std::ranges::move(modeKeys(mode, rules), std::back_inserter(fields));
    fields.push_back(integerField("version", version, 1, modeVersion));
    // These are read below, since the piece has to be checked against the board wherever it stands in the file.
    for (const char* key : {"board", "queue", "piece"}) {
        fields.push_back({key, [](const TomlValue&) {}});
    }
    readFields(table, fields);
    Start& start = mode.start;
    readNotationIfGiven(table, "board", [&](std::string_view text) { readBoard(start, rules, text); });
    readNotationIfGiven(table, "queue", [&](std::string_view text) { start.queue = queueFromText(rules, text); });
    readNotationIfGiven(table, "piece", [&](std::string_view text) {
        start.piece = pieceFromText(rules, start.board.value_or(rules.emptyWell()), text);
    });
    if (start.piece && start.board && !fits(rules, *start.board, *start.piece)) {
        table.fail({"fault.board.piece_blocked"});
    }
    checkMode(mode, table);
    return mode;
}

std::string modeToToml(Mode mode, const Rules& rules) {
    Mode usual;
    return spellFields(modeKeys(mode, rules), modeKeys(usual, rules));
}

} // namespace deepwell::inline rules
