#include "cli/scores_command.h"

#include "cli/game_report.h"
#include "cli/json.h"
#include "replay/replay_file.h"
#include "rules/catalogue.h"
#include "storage/backup.h"
#include "storage/database.h"
#include "storage/game_tables.h"
#include "text/input_error.h"
#include "text/words.h"

#include <algorithm>
#include <fmt/format.h>
#include <functional>
#include <utility>

namespace deepwell::inline cli {

namespace {

using RowVisitor = std::function<void(const GameRow&)>;
/// Gives each game of a list to the visitor, so that a long list need never be in memory.
using RowSource = std::function<void(const RowVisitor&)>;

RowSource sourceOf(const std::vector<GameRow>& rows) {
    return [&rows](const RowVisitor& visit) { std::ranges::for_each(rows, visit); };
}

/// Reads the database, and changes nothing in it. Everything here throws InputError.
class ScoreReader {
public:
    explicit ScoreReader(const Path& folder) : database_(folder, Database::Role::Reader) {
        std::error_code error;
        hasFile_ = std::filesystem::exists(Database::fileIn(folder), error) &&
                   std::filesystem::file_size(Database::fileIn(folder), error) != 0;
    }

    [[nodiscard]] bool hasFile() const { return hasFile_; }

    /// Does nothing if there is no file.
    void read(const std::function<void(GameTables&)>& work) {
        Problems problems;
        if (hasFile_) {
            database_.use(problems, [&work](SqlConnection& sql) {
                sql.script("PRAGMA busy_timeout = 3000; BEGIN");
                GameTables tables(sql);
                work(tables);
                sql.script("COMMIT");
            });
        }
        if (!problems.empty()) {
            throw InputError(problems.front().detail);
        }
    }

    /// The database is unlocked while `visit` runs, so a pager that waits can't keep the game from saving.
    void forEachLatest(const GameFilter& filter, std::int64_t count, const RowVisitor& visit) {
        constexpr std::int64_t batchSize = 1000;
        for (std::int64_t end = INT64_MAX; count > 0;) {
            std::vector<GameRow> batch;
            read([&](GameTables& tables) { batch = tables.latestBefore(filter, std::min(count, batchSize), end); });
            std::ranges::for_each(batch, visit);
            count = std::ssize(batch) < batchSize ? 0 : count - batchSize;
        }
    }

    /// Returns nothing for a game whose replay is missing or damaged.
    std::optional<Statistics> statisticsOf(const GameRow& row) {
        try {
            std::string bytes;
            read([&](GameTables& tables) { bytes = tables.replayOf(row.token); });
            const Replay replay = decodeReplay(bytes, "");
            return deepwell::statisticsOf(replay, replay.setup.ownSeat());
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

private:
    Database database_;
    bool hasFile_ = false;
};

struct Summary {
    GameFilter filter;
    std::vector<std::vector<GameRow>> topTens;
    Totals totals;
};

/// Reads the top tens and the totals. It throws InputError for an unknown ruleset or mode, so that a typo doesn't look
/// like lost games.
Summary readSummary(ScoreReader& reader, const ScoresOptions& options, const Console& console) {
    Summary summary{.filter = {.ruleset = lowerCase(options.rules),
                               .mode = options.mode.empty() ? "" : std::string(anyModeCalled(options.mode).id)}};
    GameFilter& filter = summary.filter;
    std::vector<Totals> totals;
    reader.read([&totals](GameTables& tables) { totals = tables.totals(); });
    // A ruleset that has been played needs no file, which may be long gone.
    if (!options.rules.empty() && sumOf(totals, {.ruleset = filter.ruleset}).games == 0) {
        filter.ruleset = lowerCase(Catalogue(console.installFolder, console.playerFolder).load(options.rules).id);
    }
    summary.totals = sumOf(totals, filter);
    reader.read([&](GameTables& tables) {
        for (const Totals& kind : totals) {
            if (auto best = tables.topTen(kind.edition, kind.mode);
                filter.admits(kind.edition, kind.mode) && !best.empty()) {
                summary.topTens.push_back(std::move(best));
            }
        }
    });
    return summary;
}

void reportMissingGames(ScoreReader& reader, const Console& console) {
    const std::optional<Contents> backup = backupContents(console.playerFolder);
    bool lost = backup.has_value();
    reader.read([&](GameTables& tables) { lost = backup && hasLostGames(tables, *backup); });
    const std::string file = utf8(Database::fileIn(console.playerFolder));
    if (lost) {
        console.printError(file + ": games are missing from it; start the game, which offers their backup");
    } else if (!reader.hasFile()) {
        console.printError(file + ": there is no such file, or it is empty, so no game has been stored");
    }
}

std::string_view stateName(RowState state) {
    return std::array{"paused", "game_over", "goal_reached", "given_up"}[static_cast<std::size_t>(state)];
}

std::string editionText(const GameRow& row) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(row.key.edition.fingerprint));
}

/// The keys of this object are also the columns of the CSV.
Json rowToJson(const GameRow& row) {
    return {{"date", dateText(row.metadata.playedAt)},
            {"player", row.metadata.player},
            {"rules", row.key.edition.ruleset},
            {"mode", row.key.mode},
            {"start", row.key.start},
            {"result", row.result ? Json(*row.result) : Json()},
            {"score", row.score},
            {"lines", row.lines},
            {"pieces", row.pieces},
            {"time_ms", row.time.count()},
            {"state", stateName(row.state)},
            {"speed_percent", row.metadata.speed},
            {"marks", markNamesOf(row.metadata)},
            {"rounds_won", row.roundsWon},
            {"rounds_lost", row.roundsLost},
            {"day", row.key.day == 0 ? Json() : Json(row.key.day)},
            {"unix_time", row.metadata.playedAt},
            {"edition", editionText(row)},
            {"id", std::to_string(row.token)}};
}

using RowFormat = std::function<Json(const GameRow&)>;

/// Adds the figures to a row. They are all null if they can't be worked out.
Json rowWithStatistics(const GameRow& row, const std::optional<Statistics>& statistics) {
    Json json = rowToJson(row);
    const Json figures = statisticsToJson(statistics.value_or(Statistics()));
    for (const auto& item : figures.items()) {
        json[item.key()] = statistics ? item.value() : Json();
    }
    return json;
}

std::string csvCell(const Json& value) {
    if (!value.is_string() && !value.is_array()) {
        return value.is_null() ? "" : value.dump();
    }
    std::vector<std::string> words;
    for (const Json& item : value) {
        words.push_back(item.is_string() ? item.get<std::string>() : item.dump());
    }
    const std::string text = joined(words, " ");
    // A spreadsheet would run a cell that starts with one of these signs as a formula, so it gets an apostrophe first.
    std::string cell = trimmed(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char byte : text) {
        cell.append(byte == '"' ? 2 : 1, byte);
    }
    return cell + '"';
}

void printCsv(std::ostream& out, const RowSource& rows, const RowFormat& format) {
    const auto printLine = [&out](const Json& row, bool heading) {
        std::vector<std::string> cells;
        for (const auto& item : row.items()) {
            cells.push_back(heading ? item.key() : csvCell(item.value()));
        }
        out << joined(cells, ",") << '\n';
    };
    out << "\xEF\xBB\xBF"; // Without this mark Excel reads the file in the local code page.
    printLine(format({}), true);
    rows([&](const GameRow& row) { printLine(format(row), false); });
}

/// Several opponents don't fit in the table, so it counts the players. The JSON and the CSV name them all.
std::string startColumnOf(const std::string& start) {
    const auto separators = std::ranges::count(start, seatSeparator);
    return separators > 0 ? fmt::format("{}P", separators + 2) : printable(start, 16);
}

void printTable(std::ostream& out, const std::string& heading, const RowSource& rows) {
    constexpr std::string_view layout = "{:>3}  {:<16}  {:<10} {:<8} {:<6} {:>10} {:>6} {:>7}  {:<16} {}";
    const auto printLine = [&out](const std::string& line) {
        out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    };
    out << heading << '\n';
    printLine(fmt::format(layout, "#", "date", "rules", "mode", "start", "result", "lines", "time", "player", "notes"));
    int number = 0;
    rows([&](const GameRow& row) {
        const ReplayMetadata& metadata = row.metadata;
        const bool ended = row.state == RowState::ToppedOut || row.state == RowState::GoalReached;
        std::vector<std::string> notes = notesOf(metadata);
        if (!ended) {
            notes.emplace(notes.begin(), stateName(row.state));
        }
        printLine(fmt::format(layout, ++number, dateText(metadata.playedAt), printable(row.key.edition.ruleset, 32),
                              printable(row.key.mode, 16), startColumnOf(row.key.start), resultText(row), row.lines,
                              clockText(row.time), printable(metadata.player, longestPlayerName), joined(notes, " ")));
    });
    out << '\n';
}

void printScoresJson(std::ostream& out, const Summary& summary, const RowSource& games, const RowFormat& format) {
    Json records = Json::array();
    for (const std::vector<GameRow>& best : summary.topTens) {
        Json top = Json::array();
        std::ranges::transform(best, std::back_inserter(top), format);
        records.push_back({{"rules", best.front().key.edition.ruleset},
                           {"edition", editionText(best.front())},
                           {"mode", best.front().key.mode},
                           {"top", top}});
    }
    const Totals& sum = summary.totals;
    const Json totals{
        {"games", sum.games}, {"lines", sum.lines}, {"pieces", sum.pieces}, {"time_ms", sum.time.count()}};
    // The outer object is written by hand, so that each game can be printed and forgotten.
    out << R"({"records":)" << jsonText(records) << R"(,"games":[)";
    std::string_view separator;
    games([&](const GameRow& row) { out << std::exchange(separator, ",") << jsonText(format(row)); });
    out << R"(],"totals":)" << jsonText(totals) << "}\n";
}

} // namespace

void runScores(const ScoresOptions& options, const Console& console) {
    ScoreReader reader(console.playerFolder);
    const Summary summary = readSummary(reader, options, console);
    reportMissingGames(reader, console);
    const std::int64_t count =
        options.topOnly ? 0 : options.limit.value_or(options.csv || options.json ? UINT32_MAX : 20);
    const RowSource latest = [&](const RowVisitor& visit) { reader.forEachLatest(summary.filter, count, visit); };
    const RowFormat format = [&](const GameRow& row) {
        return options.brief ? rowToJson(row) : rowWithStatistics(row, reader.statisticsOf(row));
    };
    if (options.json) {
        printScoresJson(console.out, summary, latest, format);
    } else if (options.csv) {
        const RowSource allTopTens = [&summary](const RowVisitor& visit) {
            for (const std::vector<GameRow>& best : summary.topTens) {
                std::ranges::for_each(best, visit);
            }
        };
        printCsv(console.out, options.topOnly ? allTopTens : latest, format);
    } else {
        for (const std::vector<GameRow>& best : summary.topTens) {
            printTable(console.out, "Top ten", sourceOf(best));
        }
        const Totals& totals = summary.totals;
        if (count > 0 && totals.games > 0) {
            printTable(console.out, "Latest games", latest);
        }
        console.out << fmt::format("Games {}, lines {}, pieces {}, time {}\n", totals.games, totals.lines,
                                   totals.pieces, clockText(totals.time));
    }
}

} // namespace deepwell::inline cli
