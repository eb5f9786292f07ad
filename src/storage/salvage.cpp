#include "storage/salvage.h"

#include "storage/game_tables.h"
#include <optional>

namespace deepwell {

namespace {

/// What `read` gives, or nothing if it runs into the damage.
template <typename Read>
auto ifReadable(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const SqlError&) {
        return std::nullopt;
    }
}

std::optional<SqlConnection> openDamaged(const Path& file) {
    return ifReadable([&file] {
        SqlConnection sql(file);
        // Without the first, SQLite refuses the whole of a file that has been cut short.
        sql.script("PRAGMA writable_schema = ON; PRAGMA query_only = ON");
        sql.number("SELECT count(*) FROM sqlite_master");
        return sql;
    });
}

} // namespace

std::int64_t salvageGames(const Path& damaged, SqlConnection& into) {
    std::optional<SqlConnection> old = openDamaged(damaged);
    if (!old) {
        return 0;
    }
    GameTables source(*old);
    GameTables target(into);
    std::int64_t saved = 0;
    into.script("BEGIN IMMEDIATE");
    // A bad page hides a run of ids, which is passed in steps that grow, unless it goes on for good.
    constexpr int mostMisses = 4000;
    constexpr std::int64_t highestId = INT64_MAX / 2;
    for (std::int64_t id = 0, misses = 0; misses < mostMisses && id < highestId;) {
        const auto answer = ifReadable([&] { return source.firstAfter(id); });
        if (answer && !answer->has_value()) {
            break;
        }
        std::optional<GameTables::Numbered> next = answer.value_or(std::nullopt);
        if (!next || next->id <= id) {
            id += 1 + misses++ / 64;
            continue;
        }
        id = next->id;
        misses = 0;
        const std::string replay = ifReadable([&] { return source.replayAt(id); }).value_or("");
        if (replay.empty() && next->row.state == RowState::Paused) {
            next->row.state = RowState::GivenUp;
        }
        target.insert(next->row, replay);
        ++saved;
    }
    into.script("COMMIT");
    return saved;
}

} // namespace deepwell
