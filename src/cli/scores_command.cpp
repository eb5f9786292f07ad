#include "cli/scores_command.h"

#include "cli/game_report.h"
#include "cli/json.h"
#include "rules/catalogue.h"
#include "storage/database.h"
#include "storage/game_tables.h"
#include "text/input_error.h"
#include "text/words.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace deepwell {

namespace {

struct Scores {
    std::vector<GameRow> games;
    std::vector<std::vector<GameRow>> topTens;
    Totals totals;
    /// Whether any game is of the ruleset asked for, whose file may be long gone.
    bool rulesetPlayed = false;
};

Scores readScores(const ScoresOptions& options, const Path& folder) {
    const GameFilter filter{.ruleset = lowerCase(options.rules),
                            .mode = options.mode.empty() ? "" : std::string(anyModeCalled(options.mode).id)};
    const std::int64_t count =
        options.topOnly ? 0 : options.limit.value_or(options.csv || options.json ? UINT32_MAX : 20);
    Scores scores;
    if (std::error_code error; !std::filesystem::exists(Database::fileIn(folder), error)) {
        return scores;
    }
    Problems problems;
    Database(folder, Database::OnDamage::Report).use(problems, [&](SqlConnection& sql) {
        sql.script("PRAGMA busy_timeout = 3000; BEGIN");
        GameTables tables(sql);
        const std::vector<Totals> totals = tables.totals();
        scores = {.games = tables.latest(filter, count),
                  .totals = sumOf(totals, filter),
                  .rulesetPlayed = sumOf(totals, {.ruleset = filter.ruleset}).games > 0};
        for (const Totals& kind : totals) {
            if (auto best = tables.topTen(kind.edition, kind.mode);
                filter.admits(kind.edition, kind.mode) && !best.empty()) {
                scores.topTens.push_back(std::move(best));
            }
        }
    });
    if (!problems.empty()) {
        throw InputError(problems.front().detail);
    }
    return scores;
}

/// A slip in a name must not look like lost games. Throws InputError for one.
Scores findScores(ScoresOptions options, const Console& console) {
    Scores scores = readScores(options, console.playerFolder);
    if (!scores.rulesetPlayed && !options.rules.empty()) {
        options.rules = Catalogue(console.installFolder, console.playerFolder).load(options.rules).id;
        scores = readScores(options, console.playerFolder);
    }
    const Path file = Database::fileIn(console.playerFolder);
    if (std::error_code error; !std::filesystem::exists(file, error)) {
        console.errors << "deepwell-cli: " << utf8(file) << ": there is no such file, so no game has been stored\n";
    }
    return scores;
}

std::string_view stateName(RowState state) {
    return std::array{"paused", "game_over", "goal_reached", "given_up"}[static_cast<std::size_t>(state)];
}

std::string editionText(const GameRow& row) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(row.key.edition.fingerprint));
}

/// Its keys are the columns of the CSV too.
Json rowToJson(const GameRow& row) {
    return {{"date", dateText(row.credits.playedAt)},
            {"player", row.credits.player},
            {"rules", row.key.edition.ruleset},
            {"mode", row.key.mode},
            {"start", row.key.start},
            {"result", row.result ? Json(*row.result) : Json()},
            {"score", row.score},
            {"lines", row.lines},
            {"pieces", row.pieces},
            {"time_ms", row.time.count()},
            {"state", stateName(row.state)},
            {"speed_percent", row.credits.speed},
            {"marks", markNamesOf(row.credits)},
            {"rounds_won", row.wins[0]},
            {"rounds_lost", row.wins[1]},
            {"day", row.key.day == 0 ? Json() : Json(row.key.day)},
            {"unix_time", row.credits.playedAt},
            {"edition", editionText(row)},
            {"id", std::to_string(row.token)}};
}

Json rowsToJson(const std::vector<GameRow>& rows) {
    Json list = Json::array();
    std::ranges::transform(rows, std::back_inserter(list), rowToJson);
    return list;
}

std::string csvCell(const Json& value) {
    if (!value.is_string() && !value.is_array()) {
        return value.is_null() ? "" : value.dump();
    }
    const std::string text =
        value.is_array() ? joined(value.get<std::vector<std::string>>(), " ") : value.get<std::string>();
    // A spreadsheet would run such a cell as a formula.
    std::string cell = trimmed(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char byte : text) {
        cell.append(byte == '"' ? 2 : 1, byte);
    }
    return cell + '"';
}

void printCsv(std::ostream& out, const std::vector<GameRow>& rows) {
    const auto printLine = [&out](const Json& row, bool heading) {
        std::vector<std::string> cells;
        for (const auto& item : row.items()) {
            cells.push_back(heading ? item.key() : csvCell(item.value()));
        }
        out << joined(cells, ",") << '\n';
    };
    out << "\xEF\xBB\xBF"; // Without this mark Excel reads the file in the local code page.
    printLine(rowToJson({}), true);
    for (const GameRow& row : rows) {
        printLine(rowToJson(row), false);
    }
}

void printTable(std::ostream& out, const std::string& heading, const std::vector<GameRow>& rows) {
    constexpr std::string_view layout = "{:>3}  {:<16}  {:<10} {:<8} {:<6} {:>10} {:>6} {:>7}  {:<16} {}";
    const auto printLine = [&out](const std::string& line) {
        out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    };
    out << heading << '\n';
    printLine(fmt::format(layout, "#", "date", "rules", "mode", "start", "result", "lines", "time", "player", "notes"));
    int number = 0;
    for (const GameRow& row : rows) {
        const Credits& credits = row.credits;
        const bool ended = row.state == RowState::ToppedOut || row.state == RowState::GoalReached;
        std::vector<std::string> notes = notesOf(credits);
        if (!ended) {
            notes.emplace(notes.begin(), stateName(row.state));
        }
        printLine(fmt::format(layout, ++number, dateText(credits.playedAt), printable(row.key.edition.ruleset, 32),
                              printable(row.key.mode, 16), printable(row.key.start, 16), resultText(row), row.lines,
                              clockText(row.time), printable(credits.player, longestPlayerName), joined(notes, " ")));
    }
    out << '\n';
}

} // namespace

void runScores(const ScoresOptions& options, const Console& console) {
    const auto [games, topTens, totals, rulesetPlayed] = findScores(options, console);
    if (options.json) {
        Json records = Json::array();
        for (const std::vector<GameRow>& best : topTens) {
            records.push_back({{"rules", best.front().key.edition.ruleset},
                               {"edition", editionText(best.front())},
                               {"mode", best.front().key.mode},
                               {"top", rowsToJson(best)}});
        }
        printJson(console.out, {{"records", records},
                                {"games", rowsToJson(games)},
                                {"totals",
                                 {{"games", totals.games},
                                  {"lines", totals.lines},
                                  {"pieces", totals.pieces},
                                  {"time_ms", totals.time.count()}}}});
    } else if (options.csv) {
        std::vector<GameRow> rows = games;
        for (const std::vector<GameRow>& best : options.topOnly ? topTens : decltype(topTens)()) {
            rows.insert(rows.end(), best.begin(), best.end());
        }
        printCsv(console.out, rows);
    } else {
        for (const std::vector<GameRow>& best : topTens) {
            printTable(console.out, "Top ten", best);
        }
        if (!games.empty()) {
            printTable(console.out, "Latest games", games);
        }
        console.out << fmt::format("Games {}, lines {}, pieces {}, time {}\n", totals.games, totals.lines,
                                   totals.pieces, clockText(totals.time));
    }
}

} // namespace deepwell
