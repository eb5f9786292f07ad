#include "storage/backup.h"

#include "storage/database.h"
#include "storage/draft.h"
#include "storage/salvage.h"
#include "storage/schema.h"

namespace deepwell::inline storage {
namespace {

/// Whether the file exists and is not empty. Ask before opening a database, because SQLite creates a missing file.
bool holdsAnything(const Path& file) {
    std::error_code error;
    return std::filesystem::file_size(file, error) > 0 && !error;
}

bool isFromNewerVersion(const Path& file) {
    return unlessDamaged([&file] {
               SqlConnection sql(file);
               return versionOf(sql);
           }) > databaseVersion;
}

/// Whether `copy` lacks a game or a replay of the database that is attached to it as `old`, other than those that the
/// player has deleted. The replay of a game that has ended never changes, not even when its player is renamed.
bool lacksAttachedGames(SqlConnection& copy) {
    const std::set<std::int64_t> deleted = GameTables(copy).deleted();
    SqlRows rows = copy.query("SELECT kept.token AS token, kept_replay.bytes AS kept, replay.bytes AS copied "
                              "FROM old.games AS kept JOIN old.replays AS kept_replay ON kept_replay.game = kept.id "
                              "LEFT JOIN main.games AS game ON game.token = kept.token "
                              "LEFT JOIN main.replays AS replay ON replay.game = game.id "
                              "WHERE replay.bytes IS NULL OR (kept.state != 0 AND replay.bytes != kept_replay.bytes)");
    while (rows.next()) {
        if (!deleted.contains(rows.integer("token")) && !isBetterReplay(rows.bytes("copied"), rows.bytes("kept"))) {
            return true;
        }
    }
    return false;
}

/// Returns nothing if the `backup` is too damaged to tell.
std::optional<bool> lacksGamesOf(SqlConnection& copy, const Path& backup) {
    const auto attach = [&] {
        copy.run("ATTACH :file AS old", {{"file", utf8(std::filesystem::absolute(backup))}});
        return true;
    };
    if (!unlessDamaged(attach)) {
        return std::nullopt;
    }
    const std::optional<bool> lacks = unlessDamaged([&copy] { return lacksAttachedGames(copy); });
    copy.script("DETACH old");
    return lacks;
}

bool lacksSalvagedGamesOf(Draft& copy, const Path& backup, const std::stop_token& stop) {
    Draft salvaged(copy.file(), stop);
    applySchema(salvaged.sql());
    salvageBackup(backup, salvaged,
                  [&stop](std::int64_t /*read*/, std::int64_t /*expected*/) { throwIfStopped(stop); });
    return lacksGamesOf(copy.sql(), salvaged.file()).value_or(false);
}

bool copyDatabase(const Path& file, SqlConnection& into) {
    SqlConnection source(file);
    into.copyFrom(source);
    return true;
}

} // namespace

Path backupFileIn(const Path& folder) {
    return folder / "deepwell.backup.db";
}

bool hasBackup(const Path& folder) {
    return holdsAnything(backupFileIn(folder)) && !isFromNewerVersion(backupFileIn(folder));
}

bool backupLooksDamaged(const Path& folder) {
    try {
        if (hasBackup(folder)) {
            SqlConnection sql(backupFileIn(folder));
            GameTables tables(sql);
            contentsOf(tables);
        }
        return false;
    } catch (const SqlError& error) {
        return error.isDamage();
    }
}

Contents contentsOf(GameTables& tables) {
    const Totals sum = sumOf(tables.totals(), {});
    const std::vector<GameRow> latest = tables.latest({}, 1);
    return latest.empty() ? Contents()
                          : Contents{.games = sum.games,
                                     .pieces = sum.pieces,
                                     .time = sum.time,
                                     .latestToken = latest.front().token,
                                     .latestPlayedAt = latest.front().metadata.playedAt};
}

std::optional<Contents> backupContents(const Path& folder) {
    if (!holdsAnything(backupFileIn(folder))) {
        return std::nullopt;
    }
    try {
        SqlConnection sql(backupFileIn(folder));
        GameTables tables(sql);
        const std::int64_t version = versionOf(sql);
        const Contents contents = version > 0 && version <= databaseVersion ? contentsOf(tables) : Contents();
        return contents.games > 0 ? std::optional(contents) : std::nullopt;
    } catch (const SqlError&) {
        return std::nullopt;
    }
}

bool hasLostGames(GameTables& tables, const Contents& backup) {
    const std::set<std::int64_t> deleted = tables.deleted();
    return (!tables.find(backup.latestToken) && !deleted.contains(backup.latestToken)) ||
           contentsOf(tables).games + std::ssize(deleted) < backup.games;
}

BackupResult refreshBackup(const Path& folder, const std::stop_token& stop) {
    const Path file = Database::fileIn(folder);
    const Path backup = backupFileIn(folder);
    const bool backedUp = holdsAnything(backup);
    if (!holdsAnything(file)) {
        return backupContents(folder) || backupLooksDamaged(folder) ? BackupResult::DatabaseLacksGames
                                                                    : BackupResult::NotNeeded;
    }
    if (isFromNewerVersion(file) || (backedUp && isFromNewerVersion(backup))) {
        return BackupResult::NotNeeded;
    }
    Draft draft(backup, stop);
    if (!unlessDamaged([&] { return copyDatabase(file, draft.sql()); }) || !isSound(draft.sql())) {
        return BackupResult::DatabaseDamaged;
    }
    const std::optional<bool> lacksGames = backedUp ? lacksGamesOf(draft.sql(), backup) : false;
    if (lacksGames ? *lacksGames : lacksSalvagedGamesOf(draft, backup, stop)) {
        return BackupResult::DatabaseLacksGames;
    }
    draft.finish();
    if (!lacksGames) {
        // A damaged backup may hold more than could be read, so it is kept.
        setAside(backup);
    }
    draft.replaceTarget();
    return BackupResult::Made;
}

Path retireBackup(const Path& folder) {
    Path kept = freeNameLike(folder / "deepwell.old-backup.db");
    renameFile(backupFileIn(folder), kept);
    return kept;
}

} // namespace deepwell::inline storage
