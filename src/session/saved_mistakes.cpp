#include "session/saved_mistakes.h"

#include "rules/board_text.h"

#include <algorithm>
#include <fmt/format.h>

namespace deepwell::inline session {

namespace {

constexpr int mistakesVersion = 1;
/// When there are more mistakes than this, the oldest are dropped.
constexpr std::size_t mostMistakesKept = 100;
/// How many days a mistake is put off by after it was played right once, twice and three times in a row. After the
/// fourth time it is done with.
constexpr std::array daysPutOff{1, 3, 7};

/// A TOML file may have only so many dots, so the empty cells of a board are stored as dashes.
std::string replaced(std::string text, char from, char to) {
    std::ranges::replace(text, from, to);
    return text;
}

int minuteOf(std::int64_t time) {
    return static_cast<int>(std::clamp<std::int64_t>(time / 60, 0, INT32_MAX / 2));
}

} // namespace

std::vector<Field> SavedMistakes::fieldsOf(Entry& entry) {
    return {textField("rules", entry.rules),
            choiceField("kind", entry.kind, {mistakeKindNames.begin(), mistakeKindNames.end()}),
            textField("board", entry.board),
            textField("queue", entry.queue),
            textField("held", entry.held),
            textField("played", entry.played),
            textField("better", entry.better),
            integerField("times_right", entry.timesRight, 0, static_cast<int>(daysPutOff.size())),
            integerField("due_minute", entry.dueMinute, 0, 2'000'000'000)};
}

SavedMistakes::SavedMistakes(const Path& folder) : file_(folder.empty() ? Path() : folder / "mistakes.toml") {
    if (std::error_code error; !std::filesystem::exists(file_, error)) {
        return;
    }
    const TomlValue table = readToml(file_);
    checkVersion(table, mistakesVersion);
    const auto readEntries = [this](const TomlValue& list) {
        for (const TomlValue& item : list.asList(0, mostMistakesKept)) {
            readFields(item, fieldsOf(entries_.emplace_back()));
        }
    };
    int version = mistakesVersion;
    readFields(table, {integerField("version", version, 1, mistakesVersion), {"mistake", readEntries}});
}

void SavedMistakes::save() {
    std::string text = fmt::format(
        "# The positions of the drill \"My mistakes\". The game rewrites this file.\nversion = {}\n", mistakesVersion);
    for (Entry& entry : entries_) {
        text += "\n[[mistake]]\n";
        for (const Field& field : fieldsOf(entry)) {
            text += fmt::format("{} = {}\n", field.key, field.spell());
        }
    }
    if (!file_.empty()) {
        writeAtomically(file_, text);
    }
}

void SavedMistakes::add(const Ruleset& ruleset, const std::vector<Mistake>& mistakes, std::int64_t now) {
    const Rules& rules = *ruleset.rules;
    const auto textOf = [&rules](const Placement& placement) { return pieceToText(rules, pieceOf(rules, placement)); };
    for (const Mistake& mistake : mistakes) {
        const auto [kind, start, played, better] = mistakePositionOf(mistake);
        std::vector<std::string> moves(better.size());
        std::ranges::transform(better, moves.begin(), textOf);
        const Entry entry{ruleset.id,
                          kind,
                          replaced(stackToText(rules, *start.board), '.', '-'),
                          queueToText(rules, start.queue),
                          start.held ? queueToText(rules, {*start.held}) : "",
                          textOf(played),
                          joined(moves, " "),
                          0,
                          minuteOf(now)};
        if (std::ranges::count(entries_, entry.id(), &Entry::id) == 0) {
            entries_.push_back(entry);
        }
        if (entries_.size() > mostMistakesKept) {
            entries_.erase(entries_.begin());
        }
    }
    save();
}

Exercise SavedMistakes::exerciseFrom(const Entry& entry, const Ruleset& ruleset) {
    const Rules& rules = *ruleset.rules;
    Well well = boardFromText(rules, replaced(entry.board, '-', '.'));
    const std::vector<int> held = queueFromText(rules, entry.held);
    MistakePosition mistake{entry.kind,
                            {.board = well,
                             .queue = queueFromText(rules, entry.queue),
                             .held = held.empty() ? std::nullopt : std::optional(held.front())},
                            placementOf(rules, pieceFromText(rules, well, entry.played))};
    for (const std::string_view move : split(entry.better, ' ')) {
        mistake.better.push_back(placementOf(rules, pieceFromText(rules, well, move)));
        settle(rules, well, mistake.better.back());
    }
    return exerciseOf(ruleset, mistake);
}

std::vector<SavedMistakes::Due> SavedMistakes::due(const Catalogue& catalogue, std::int64_t now) const {
    std::vector<Entry> waiting = entries_;
    std::erase_if(waiting,
                  [now](const Entry& entry) { return entry.dueMinute > minuteOf(now) || entry.queue.empty(); });
    std::ranges::stable_sort(waiting, {}, &Entry::dueMinute);
    const std::vector<CatalogueEntry> rulesets = catalogue.entries();
    std::vector<Due> exercises;
    for (const Entry& entry : waiting) {
        const auto listed = std::ranges::find(rulesets, entry.rules, &CatalogueEntry::id);
        try {
            if (listed != rulesets.end() && listed->ruleset) {
                exercises.push_back({exerciseFrom(entry, *listed->ruleset), entry.id()});
            }
        } catch (const InputError&) {
            continue; // It stays in the file, since the ruleset may be changed back.
        }
    }
    return exercises;
}

std::optional<std::int64_t> SavedMistakes::nextTime(std::int64_t now) const {
    std::optional<std::int64_t> next;
    for (const Entry& entry : entries_) {
        if (const std::int64_t time = std::int64_t{60} * entry.dueMinute; time > now) {
            next = std::min(time, next.value_or(time));
        }
    }
    return next;
}

void SavedMistakes::report(const std::string& id, bool right, std::int64_t now) {
    const auto entry = std::ranges::find(entries_, id, &Entry::id);
    if (entry == entries_.end()) {
        return;
    }
    if (right && entry->timesRight == std::ssize(daysPutOff)) {
        entries_.erase(entry);
    } else {
        // A day counts as 20 hours, so that it is due again on the next evening.
        constexpr int minutesInADay = 20 * 60;
        constexpr int minutesAfterAMiss = 10;
        entry->dueMinute =
            minuteOf(now) + (right ? minutesInADay * daysPutOff.at(entry->timesRight) : minutesAfterAMiss);
        entry->timesRight = right ? entry->timesRight + 1 : 0;
    }
    save();
}

} // namespace deepwell::inline session
