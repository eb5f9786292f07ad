#include "storage/salvage.h"

#include "replay/replay_file.h"
#include "storage/game_tables.h"
#include "storage/schema.h"
#include "text/input_error.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <optional>

namespace deepwell::inline storage {

namespace {

/// What `read` gives, or nothing if it runs into the damage or into a part of the disk that can't be read.
template <typename Read>
auto ifReadable(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const SqlError& error) {
        // A busy database is only temporary, so it is no reason to give up a game.
        if (error.cause() == SqlError::Cause::Busy) {
            throw;
        }
        return std::nullopt;
    }
}

std::optional<SqlConnection> openDamaged(const Path& file) {
    return ifReadable([&file] {
        SqlConnection sql(file);
        // Without this, SQLite refuses the whole of a file that has been cut short.
        sql.script("PRAGMA writable_schema = ON");
        sql.number("SELECT count(*) FROM sqlite_master");
        return sql;
    });
}

bool isWholeReplay(std::string_view bytes) {
    try {
        decodeReplay(bytes, "");
        return true;
    } catch (const InputError&) {
        return false;
    }
}

class Salvager {
public:
    Salvager(SqlConnection& damaged, SqlConnection& into, const SalvageProgress& onProgress)
        : source_(damaged), target_(into), onProgress_(onProgress),
          expected_(ifReadable([this] { return sumOf(source_.totals(), {}).games; }).value_or(0)) {}

    std::int64_t copyAll() {
        // A bad page hides a run of ids. The scan skips past it in growing steps, and gives up after too many misses.
        constexpr int mostMisses = 4000;
        constexpr std::int64_t highestId = INT64_MAX / 2;
        for (std::int64_t from = 0, misses = 0; misses < mostMisses && from < highestId;) {
            const std::size_t before = seen_.size();
            if (copyFrom(from)) {
                break;
            }
            misses = seen_.size() > before ? 0 : misses + 1;
            // The scan resumes from the lower of the last two ids, since one id may be damaged but hardly two in a row.
            from = std::max(from + 1 + misses / 64, std::ranges::min(lastIds_));
        }
        for (const std::int64_t token : ifReadable([this] { return source_.deleted(); }).value_or(Tokens())) {
            target_.remove(token);
        }
        // Stars outlast their games, so the games alone would not bring them all back.
        for (const StageProgress& entry :
             ifReadable([this] { return source_.progress(); }).value_or(std::vector<StageProgress>())) {
            target_.mergeProgress(entry);
        }
        return std::ssize(seen_);
    }

private:
    using Tokens = std::set<std::int64_t>;

    /// Returns whether it came to the end of the table, and not to damage.
    bool copyFrom(std::int64_t id) {
        std::optional<SqlRows> scan = ifReadable([&] { return source_.scanFrom(id); });
        while (scan) {
            const auto answer = ifReadable([&scan] { return GameTables::nextOf(*scan); });
            if (!answer || !*answer) {
                return answer.has_value();
            }
            copy(**answer);
        }
        return false;
    }

    void copy(GameTables::Numbered game) {
        // SQLite pads a page that was cut short with zeros, and reads them as a row or as the end of one.
        const std::string& mode = game.row.key.mode;
        if (mode.empty() || mode.back() == '\0' || !seen_.insert(game.row.token).second) {
            return;
        }
        lastIds_ = {lastIds_.back(), game.id};
        onProgress_(std::ssize(seen_), expected_);
        const std::optional<GameRow> known = target_.find(game.row.token);
        const std::string replay = ifReadable([&] { return source_.replayAt(game.id); }).value_or("");
        if (known && (known->state != RowState::Paused || known->time > game.row.time)) {
            if (isBetterReplay(replay, target_.replayOf(known->token))) {
                mend(*known, game.row, replay);
            }
            return;
        }
        if (replay.empty() && known && game.row.state == RowState::Paused) {
            return;
        }
        if (replay.empty() && game.row.state == RowState::Paused) {
            game.row.state = RowState::GivenUp;
        }
        target_.insert(game.row, replay);
    }

    void mend(const GameRow& known, const GameRow& row, std::string_view replay) {
        if (known.state == row.state && known.time == row.time) {
            // Inserting the game again would move it to the top of the history.
            target_.setReplay(row.token, replay);
        } else if (row.time >= known.time) {
            target_.insert(row, replay);
        }
    }

    GameTables source_;
    GameTables target_;
    const SalvageProgress& onProgress_;
    std::int64_t expected_;
    Tokens seen_;
    std::array<std::int64_t, 2> lastIds_{};
};

/// SQLite reads nothing of a file whose first page, with the header and the schema, is bad. That page is alike in all
/// our databases, so it is copied from a `sound` one.
void replaceFirstPage(const Path& file, const Path& sound) {
    const std::int64_t pageSize = SqlConnection(sound).number("PRAGMA page_size");
    std::string page = readStart(sound, pageSize);
    // This clears the page count in the header, which makes SQLite go by the size of the file.
    page.replace(28, 4, 4, '\0');
    std::fstream into(file, std::ios::binary | std::ios::in | std::ios::out);
    if (!into.write(page.data(), std::ssize(page)).flush()) {
        throw InputError({"fault.database.cannot_write", {}, {utf8(file)}});
    }
}

} // namespace

void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw InputError({"fault.database.stopped"});
    }
}

bool isBetterReplay(std::string_view replay, std::string_view other) {
    return !replay.empty() && replay != other && (other.empty() || (!isWholeReplay(other) && isWholeReplay(replay)));
}

std::optional<SqlConnection> lockAgainstSaves(const Path& damaged) {
    std::optional<SqlConnection> sql = openDamaged(damaged);
    ifReadable([&sql] { return sql && sql->query("BEGIN IMMEDIATE").next(); });
    return sql;
}

std::int64_t salvageGames(const Path& damaged, SqlConnection& into, const SalvageProgress& onProgress) {
    std::optional<SqlConnection> old = openDamaged(damaged);
    if (!old) {
        return 0;
    }
    // One read transaction avoids locking the file again for each game.
    old->script("BEGIN");
    into.script("BEGIN IMMEDIATE");
    const std::int64_t gamesRead = Salvager(*old, into, onProgress).copyAll();
    into.script("COMMIT");
    return gamesRead;
}

void salvageWithNewFirstPage(const Path& damaged, Draft& into, const SalvageProgress& onProgress) {
    Draft blank(into.file(), {});
    applySchema(blank.sql());
    blank.finish();
    const Draft mended(blank.file(), {});
    if (std::error_code error; !std::filesystem::copy_file(damaged, mended.file(), error)) {
        throw InputError({"fault.database.cannot_copy", {}, {utf8(damaged)}});
    }
    replaceFirstPage(mended.file(), blank.file());
    salvageGames(mended.file(), into.sql(), onProgress);
}

void salvageBackup(const Path& backup, Draft& into, const SalvageProgress& onProgress) {
    if (salvageGames(backup, into.sql(), onProgress) == 0) {
        salvageWithNewFirstPage(backup, into, onProgress);
    }
}

} // namespace deepwell::inline storage
