#include "storage/database.h"

#include "text/input_error.h"

#include "storage/salvage.h"
#include <fmt/core.h>

namespace deepwell {
namespace {

constexpr int databaseVersion = 1;

// "IF NOT EXISTS", because another copy of the game may have got here first.
constexpr const char* schema = R"(
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY,
    token INTEGER NOT NULL UNIQUE,
    ruleset TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    mode TEXT NOT NULL,
    start TEXT NOT NULL,
    day INTEGER NOT NULL,
    title TEXT NOT NULL,
    player TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    speed INTEGER NOT NULL,
    marks INTEGER NOT NULL,
    state INTEGER NOT NULL,
    result INTEGER,
    merit INTEGER,
    score INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    pieces INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    rounds_won INTEGER NOT NULL,
    rounds_lost INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_merit ON games (ruleset, fingerprint, mode, merit);
CREATE INDEX IF NOT EXISTS games_by_record ON games (ruleset, fingerprint, mode, start, day, merit);
CREATE INDEX IF NOT EXISTS paused_games ON games (played_at) WHERE state = 0;

-- Apart from the games, so that a list of those never reads past a replay.
CREATE TABLE IF NOT EXISTS replays (game INTEGER PRIMARY KEY, bytes BLOB NOT NULL);

-- Kept up by the triggers, so that the history need not add up every game.
CREATE TABLE IF NOT EXISTS totals (
    ruleset TEXT, fingerprint INTEGER, mode TEXT, title TEXT, games INTEGER, lines INTEGER, pieces INTEGER, time_ms INTEGER,
    UNIQUE (ruleset, fingerprint, mode)
);
INSERT OR REPLACE INTO totals SELECT ruleset, fingerprint, mode, title, count(*), sum(lines), sum(pieces), sum(time_ms)
    FROM games GROUP BY ruleset, fingerprint, mode;
CREATE TRIGGER IF NOT EXISTS game_added AFTER INSERT ON games BEGIN
    INSERT INTO totals VALUES (new.ruleset, new.fingerprint, new.mode, new.title, 1, new.lines, new.pieces, new.time_ms)
    ON CONFLICT (ruleset, fingerprint, mode) DO UPDATE SET title = new.title, games = games + 1,
        lines = lines + new.lines, pieces = pieces + new.pieces, time_ms = time_ms + new.time_ms;
END;
CREATE TRIGGER IF NOT EXISTS game_removed AFTER DELETE ON games BEGIN
    DELETE FROM replays WHERE game = old.id;
    UPDATE totals SET games = games - 1, lines = lines - old.lines, pieces = pieces - old.pieces,
        time_ms = time_ms - old.time_ms WHERE (ruleset, fingerprint, mode) = (old.ruleset, old.fingerprint, old.mode);
END;
PRAGMA user_version = 1;
    COMMIT;
)";

} // namespace

bool Database::use(Problems& problems, const std::function<void(SqlConnection&)>& work) {
    // What looks like damage may be a lost index, or a file that another copy has replaced. So the file is first opened
    // afresh with its schema mended, and set aside only if that fails too.
    Path setAside;
    for (int attempt = 0; attempt < 3; ++attempt) {
        try {
            if (attempt == 1 && repairs_) {
                connection(problems).script(schema);
            } else if (!setAside.empty()) {
                const std::int64_t saved = salvageGames(setAside, connection(problems));
                problems.back().detail += fmt::format("; games recovered from it: {}", saved);
            }
            work(connection(problems));
            return true;
        } catch (const SqlError& error) {
            // Closing rolls back whatever was begun. A database in memory would be lost by it.
            if (!file_.empty()) {
                connection_.reset();
            }
            const std::string detail = fmt::format("{}: {}", utf8(file_), error.what());
            if (error.cause() != SqlError::Cause::Damaged || !repairs_) {
                const bool busy = error.cause() == SqlError::Cause::Busy;
                problems.push_back({busy ? Problem::Kind::Busy : Problem::Kind::NotSaving, detail});
                return false;
            }
            if (attempt == 1) {
                setAside = setAsideAndReport(file_, detail, problems);
                if (setAside.empty()) {
                    return false;
                }
            }
        }
    }
    return false;
}

SqlConnection& Database::connection(Problems& problems) {
    // The version is read every time, since a newer copy of the game may have upgraded the file.
    SqlConnection& sql = connection_ ? *connection_ : connection_.emplace(file_);
    const std::int64_t version = sql.number("PRAGMA user_version");
    if (version > databaseVersion) {
        problems.push_back({Problem::Kind::NewerVersion,
                            fmt::format("{}: version {} is from a newer Deepwell; this one reads up to {}", utf8(file_),
                                        version, databaseVersion)});
        file_.clear();
        connection_.reset();
        return connection(problems);
    }
    if (version < databaseVersion) {
        sql.script(schema);
    }
    return sql;
}

} // namespace deepwell
