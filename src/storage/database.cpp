#include "storage/database.h"

#include "files/input_error.h"

#include <fmt/core.h>

namespace deepwell {
namespace {

constexpr int databaseVersion = 1;

// "IF NOT EXISTS", because another copy of the game may have got here first.
constexpr const char* schema = R"(
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY,
        ended_at INTEGER NOT NULL,
        ruleset TEXT NOT NULL,
        fingerprint INTEGER NOT NULL,
        mode TEXT NOT NULL,
        start TEXT NOT NULL,
        day INTEGER NOT NULL,
        merit INTEGER,
        seed INTEGER NOT NULL,
        score INTEGER NOT NULL,
        lines INTEGER NOT NULL,
        pieces INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
    speed INTEGER NOT NULL
    );
    CREATE INDEX IF NOT EXISTS games_by_merit ON games (ruleset, fingerprint, mode, day, merit);
    PRAGMA user_version = 1;
    COMMIT;
)";

} // namespace

bool Database::use(Problems& problems, const std::function<void(SqlConnection&)>& work) {
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            work(connection(problems));
            return true;
        } catch (const SqlError& error) {
            // Closing rolls back whatever was begun. A database in memory would be lost by it.
            if (!file_.empty()) {
                connection_.reset();
            }
            const std::string detail = fmt::format("{}: {}", utf8(file_), error.what());
            if (error.cause() != SqlError::Cause::Damaged) {
                const bool busy = error.cause() == SqlError::Cause::Busy;
                problems.push_back({busy ? Problem::Kind::Busy : Problem::Kind::NotSaving, detail});
                return false;
            }
            abandonDamagedFile(detail, problems);
        }
    }
    return false;
}

SqlConnection& Database::connection(Problems& problems) {
    if (connection_) {
        return *connection_;
    }
    SqlConnection& sql = connection_.emplace(file_);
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

void Database::abandonDamagedFile(const std::string& detail, Problems& problems) {
    try {
        problems.push_back(
            {Problem::Kind::SetAside, fmt::format("{}; kept as {}", detail, utf8(setAside(file_).filename()))});
    } catch (const InputError& error) {
        problems.push_back({Problem::Kind::NotSaving, fmt::format("{}; {}", detail, error.what())});
        file_.clear();
    }
}

} // namespace deepwell
