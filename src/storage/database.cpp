#include "storage/database.h"

#include "storage/claim.h"
#include "storage/salvage.h"

#include <fmt/core.h>
#include <utility>

namespace deepwell {
namespace {

constexpr int databaseVersion = 1;

/// No game has this token, so its claim can stand for the right to repair the file.
constexpr std::int64_t repairToken = 0;

// "IF NOT EXISTS", because another copy of the game may have got here first.
constexpr const char* schema = R"(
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
)";

void applySchema(SqlConnection& sql) {
    sql.script(fmt::format("BEGIN IMMEDIATE; {} PRAGMA user_version = {}; COMMIT", schema, databaseVersion).c_str());
}

/// A new database that takes the old one's place only once it is whole, so a repair that fails can be tried again.
class Draft {
public:
    explicit Draft(Path beside) : file_(std::move(beside += ".new")) { discard(); }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { discard(); }

    [[nodiscard]] const Path& file() const { return file_; }

    /// Throws std::runtime_error.
    [[nodiscard]] Salvaged fillFrom(const Path& damaged) const {
        if (const Salvaged found = copyGamesOf(damaged); found.games > 0) {
            return found;
        }
        const Draft mended(file_);
        std::filesystem::copy_file(damaged, mended.file());
        replaceFirstPage(mended.file(), file_);
        return copyGamesOf(mended.file());
    }

private:
    [[nodiscard]] Salvaged copyGamesOf(const Path& damaged) const {
        SqlConnection sql(file_);
        applySchema(sql);
        return salvageGames(damaged, sql);
    }

    void discard() const {
        std::error_code ignored;
        std::filesystem::remove(file_, ignored);
    }

    Path file_;
};

} // namespace

bool Database::use(Problems& problems, const Work& work) {
    std::optional<SqlError> error = failureOf(problems, work);
    if (error && error->cause() == SqlError::Cause::Damaged && repairs_) {
        error = repairAndRetry(problems, work);
    }
    if (error) {
        const bool busy = error->cause() == SqlError::Cause::Busy;
        problems.push_back({busy ? Problem::Kind::Busy : Problem::Kind::NotSaving, detailOf(*error)});
    }
    return !error;
}

std::optional<SqlError> Database::failureOf(Problems& problems, const Work& work) {
    try {
        work(connection(problems));
        return std::nullopt;
    } catch (const SqlError& error) {
        // Closing rolls back whatever was begun. A database in memory would be lost by it.
        if (!file_.empty()) {
            connection_.reset();
        }
        return error;
    }
}

std::optional<SqlError> Database::repairAndRetry(Problems& problems, const Work& work) {
    const std::shared_ptr<const Claim> claim = Claim::take(file_.parent_path(), repairToken);
    if (!claim) {
        return SqlError(SqlError::Cause::Busy, "another copy of the game is repairing it");
    }
    // What looks like damage may be a lost table, or a file that another copy has just repaired.
    std::optional<SqlError> error = failureOf(problems, [&work](SqlConnection& sql) {
        applySchema(sql);
        work(sql);
    });
    if (!error || error->cause() != SqlError::Cause::Damaged || file_.empty()) {
        return error;
    }
    try {
        replaceFile(problems, *error);
    } catch (const std::runtime_error& failure) {
        return SqlError(SqlError::Cause::Other, fmt::format("{}; cannot repair it: {}", error->what(), failure.what()));
    }
    return failureOf(problems, work);
}

void Database::replaceFile(Problems& problems, const SqlError& damage) const {
    const Draft draft(file_);
    const auto [games, withoutReplay] = draft.fillFrom(file_);
    const Path kept = setAside(file_);
    std::filesystem::rename(draft.file(), file_);
    problems.push_back(keptAside(detailOf(damage), kept));
    problems.back().detail += fmt::format("; games recovered from it: {}", games);
    if (withoutReplay > 0) {
        problems.back().detail += fmt::format(", of which {} without a replay", withoutReplay);
    }
}

std::string Database::detailOf(const SqlError& error) const {
    return fmt::format("{}: {}", utf8(file_), error.what());
}

SqlConnection& Database::connection(Problems& problems) {
    // Another copy may have set the file aside, and SQLite would go on reading it there.
    if (connection_ && connection_->fileHasMoved()) {
        connection_.reset();
    }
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
        applySchema(sql);
    }
    return sql;
}

} // namespace deepwell
