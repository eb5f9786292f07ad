#include "rules/rule_tables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace deepwell::inline rules {
namespace {

constexpr std::size_t mostKicks = 32;
constexpr int mostPoints = 1'000'000'000;

/// Makes a field refuse a list whose `member` does not rise from each item to the next.
template <typename Item>
Field rising(Field field, const std::vector<Item>& list, int Item::*member) {
    field.read = [&list, member, read = field.read](const TomlValue& value) {
        read(value);
        if (std::ranges::adjacent_find(list, std::greater_equal(), member) != list.end()) {
            value.fail({"fault.ruleset.not_rising"});
        }
    };
    return field;
}

std::string readGradeName(const TomlValue& value) {
    constexpr std::size_t longest = 6;
    if (value.asText().size() > longest) {
        value.fail({"fault.stage.text_length", {longest}});
    }
    return printable(value.asText(), longest);
}

} // namespace

Point readShift(const TomlValue& value) {
    if (value.type != TomlValue::Type::List || value.children.size() != 2) {
        value.failExpecting({"fault.ruleset.kicks"});
    }
    return {value.children[0].asInteger(-5, 5), value.children[1].asInteger(-5, 5)};
}

std::string spellShift(Point shift) {
    return fmt::format("[{}, {}]", shift.x, shift.y);
}

Field kicksField(std::vector<Point>& kicks) {
    Field field = listField("kicks", kicks, mostKicks, readShift, spellShift);
    field.read = [&kicks, readList = field.read](const TomlValue& value) {
        // One pair without the outer brackets is a list of one.
        if (!value.children.empty() && value.children.front().type == TomlValue::Type::Integer) {
            kicks = {readShift(value)};
        } else {
            readList(value);
        }
    };
    return field;
}

Field kickTableField(std::string key, KickTable& table) {
    const auto read = [&table](const TomlValue& value) {
        KickTable rows;
        for (const TomlValue& row : value.asList(value.children.empty() ? 0 : mostStates, mostStates)) {
            std::ranges::transform(row.asList(1, mostKicks), std::back_inserter(rows.emplace_back()), readShift);
        }
        table = rows;
    };
    const auto spellRow = [](const std::vector<Point>& row) { return spellList(row, spellShift); };
    return {std::move(key), read, [&table, spellRow] { return spellList(table, spellRow); }};
}

Field nextWeightsField(std::vector<std::vector<int>>& weights) {
    const auto read = [](const TomlValue& value) {
        std::vector<int> row;
        for (const TomlValue& weight : value.asList(1, maxPieceKinds)) {
            row.push_back(weight.asInteger(0, 10'000));
        }
        return row;
    };
    const auto spell = [](const std::vector<int>& row) { return fmt::format("[{}]", fmt::join(row, ", ")); };
    return listField("next_weights", weights, maxPieceKinds, read, spell, 0);
}

Field gravityTableField(std::vector<GravityStep>& table) {
    const auto read = [](const TomlValue& value) {
        const std::vector<TomlValue>& pair = value.asList(2, 2);
        return GravityStep{pair[0].asInteger(0, highestLevel), pair[1].asInteger(1, 20'000)};
    };
    const auto spell = [](GravityStep step) { return fmt::format("[{}, {}]", step.level, step.gravity); };
    return rising(listField("gravity_table", table, 100, read, spell, 0), table, &GravityStep::level);
}

Field gradesField(std::vector<Grade>& grades) {
    const auto read = [](const TomlValue& value) {
        const std::vector<TomlValue>& pair = value.asList(2, 2);
        return Grade{readGradeName(pair[0]), pair[1].asInteger(0, mostPoints)};
    };
    const auto spell = [](const Grade& grade) { return fmt::format("[{}, {}]", tomlString(grade.name), grade.score); };
    return rising(listField("grades", grades, 50, read, spell, 0), grades, &Grade::score);
}

Field gradeChecksField(std::vector<GradeCheck>& checks) {
    const auto read = [](const TomlValue& value) {
        const std::vector<TomlValue>& items = value.asList(3, 3);
        return GradeCheck{items[0].asInteger(1, highestLevel), items[1].asInteger(0, mostPoints),
                          items[2].asInteger(1, 86'400)};
    };
    const auto spell = [](GradeCheck check) {
        return fmt::format("[{}, {}, {}]", check.level, check.score, check.seconds);
    };
    return rising(listField("top_grade_checks", checks, 10, read, spell, 0), checks, &GradeCheck::level);
}

Field gradeNameField(std::string key, std::string& name) {
    Field field = textField(std::move(key), name);
    field.read = [&name](const TomlValue& value) { name = readGradeName(value); };
    return field;
}

} // namespace deepwell::inline rules
