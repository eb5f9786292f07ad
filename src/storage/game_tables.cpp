#include "storage/game_tables.h"

#include "text/words.h"

#include <fmt/format.h>

namespace deepwell {

namespace {

constexpr const char* gameColumns =
    "token, ruleset, fingerprint, mode, start, day, title, player, played_at, speed, "
    "marks, state, result, merit, score, lines, pieces, time_ms, rounds_won, rounds_lost";

SqlValue orNull(std::optional<std::int64_t> number) {
    return number ? SqlValue(*number) : SqlValue();
}

/// In the order of `gameColumns`, as is `rowFrom`.
std::vector<SqlValue> valuesOf(const GameRow& row) {
    const auto& [edition, mode, start, day] = row.key;
    const Credits& credits = row.credits;
    return {row.token,
            edition.ruleset,
            edition.fingerprint,
            mode,
            start,
            day,
            row.title,
            credits.player,
            credits.playedAt,
            credits.speed,
            credits.markBits(),
            static_cast<int>(row.state),
            orNull(row.result),
            orNull(row.merit),
            row.score,
            row.lines,
            row.pieces,
            row.time.count(),
            row.wins[0],
            row.wins[1]};
}

GameRow rowFrom(const SqlRows& rows) {
    int column = 0;
    const auto text = [&] { return rows.bytes(column++); };
    const auto number = [&] { return rows.integer(column++); };
    const auto small = [&] { return static_cast<int>(number()); };
    const auto optional = [&] {
        return rows.isNull(column++) ? std::nullopt : std::optional(rows.integer(column - 1));
    };
    const auto credits = [&] {
        Credits read{text(), number(), small()};
        read.setMarkBits(number());
        return read;
    };
    return {number(),
            {{text(), number()}, text(), text(), number()},
            text(),
            credits(),
            static_cast<RowState>(number() & 3),
            optional(),
            optional(),
            number(),
            small(),
            small(),
            Millis(number()),
            {small(), small()}};
}

} // namespace

Totals sumOf(const std::vector<Totals>& totals, const GameFilter& filter) {
    Totals sum;
    for (const Totals& part : totals) {
        if (filter.admits(part.edition, part.mode)) {
            sum.games += part.games;
            sum.lines += part.lines;
            sum.pieces += part.pieces;
            sum.time += part.time;
        }
    }
    return sum;
}

void GameTables::put(const GameRow& row, std::string_view replay) {
    sql_.script("BEGIN IMMEDIATE");
    insert(row, replay);
    sql_.script("COMMIT");
}

void GameTables::insert(const GameRow& row, std::string_view replay) {
    remove(row.token);
    const std::vector<SqlValue> values = valuesOf(row);
    const std::string slots = joined(std::vector<std::string>(values.size(), "?"), ", ");
    sql_.run(fmt::format("INSERT INTO games ({}) VALUES ({})", gameColumns, slots).c_str(), values);
    sql_.run("INSERT INTO replays VALUES (last_insert_rowid(), ?)", {SqlBlob{replay}});
}

void GameTables::remove(std::int64_t token) {
    sql_.run("DELETE FROM games WHERE token = ?", {token});
}

void GameTables::rename(std::int64_t token, const std::string& player) {
    sql_.run("UPDATE games SET player = ? WHERE token = ?", {player, token});
}

std::vector<GameRow> GameTables::latest(const GameFilter& filter, std::int64_t count, std::int64_t skipped) {
    return select("WHERE ?1 IN ('', ruleset) AND (?2 IS NULL OR fingerprint = ?2) AND ?3 IN ('', mode) "
                  "ORDER BY id DESC LIMIT ?4 OFFSET ?5",
                  {filter.ruleset, orNull(filter.fingerprint), filter.mode, count, skipped});
}

std::vector<GameRow> GameTables::paused() {
    return select("WHERE state = 0 ORDER BY pieces = 0, played_at DESC, id DESC LIMIT 16", {});
}

std::vector<GameRow> GameTables::topTen(const Edition& edition, const std::string& mode) {
    return select(
        "WHERE ruleset = ? AND fingerprint = ? AND mode = ? AND merit IS NOT NULL ORDER BY merit DESC, id LIMIT 10",
        {edition.ruleset, edition.fingerprint, mode});
}

std::optional<GameRow> GameTables::find(std::int64_t token) {
    const std::vector<GameRow> rows = select("WHERE token = ?", {token});
    return rows.empty() ? std::nullopt : std::optional(rows.front());
}

std::optional<GameRow> GameTables::best(const RecordKey& key, int speed) {
    const std::vector<GameRow> rows =
        select("WHERE ruleset = ? AND fingerprint = ? AND mode = ? AND merit IS NOT NULL AND start = ? AND day = ? "
               "AND speed >= ? ORDER BY merit DESC LIMIT 1",
               {key.edition.ruleset, key.edition.fingerprint, key.mode, key.start, key.day, speed});
    return rows.empty() ? std::nullopt : std::optional(rows.front());
}

std::vector<Totals> GameTables::totals() {
    std::vector<Totals> totals;
    for (SqlRows rows = sql_.query("SELECT * FROM totals WHERE games > 0 ORDER BY rowid"); rows.next();) {
        totals.push_back({{rows.bytes(0), rows.integer(1)},
                          rows.bytes(2),
                          rows.bytes(3),
                          rows.integer(4),
                          rows.integer(5),
                          rows.integer(6),
                          Millis(rows.integer(7))});
    }
    return totals;
}

std::string GameTables::replayOf(std::int64_t token) {
    SqlRows rows = sql_.query("SELECT bytes FROM replays JOIN games ON game = id WHERE token = ?", {token});
    return rows.next() ? rows.bytes(0) : "";
}

SqlRows GameTables::scanFrom(std::int64_t id) {
    return sql_.query(fmt::format("SELECT {}, id FROM games WHERE id >= ? ORDER BY id", gameColumns).c_str(), {id});
}

std::optional<GameTables::Numbered> GameTables::nextOf(SqlRows& scan) {
    return scan.next() ? std::optional(Numbered{scan.integer(scan.columns() - 1), rowFrom(scan)}) : std::nullopt;
}

std::string GameTables::replayAt(std::int64_t id) {
    SqlRows rows = sql_.query("SELECT bytes FROM replays WHERE game = ?", {id});
    return rows.next() ? rows.bytes(0) : "";
}

std::vector<GameRow> GameTables::select(const char* conditions, const std::vector<SqlValue>& values) {
    std::vector<GameRow> found;
    for (SqlRows rows = sql_.query(fmt::format("SELECT {} FROM games {}", gameColumns, conditions).c_str(), values);
         rows.next();) {
        found.push_back(rowFrom(rows));
    }
    return found;
}

} // namespace deepwell
