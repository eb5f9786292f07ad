#pragma once

#include "storage/game_tables.h"

#include <cstdint>
#include <optional>
#include <stop_token>

namespace deepwell::inline storage {

/// Returns the path of deepwell.backup.db, which is a recent copy of the database.
Path backupFileIn(const Path& folder);

/// Whether there is a backup, sound or damaged, that is not from a newer version. Throws SqlError.
bool hasBackup(const Path& folder);

/// Whether there is a backup whose contents can't be told because of damage. It may still hold most of its games.
bool backupLooksDamaged(const Path& folder);

/// What a database holds, as far as can be told without reading it all.
struct Contents {
    std::int64_t games = 0;
    std::int64_t pieces = 0;
    Millis time{};
    std::int64_t latestToken = 0;
    /// When the latest game was played, in seconds since 1970, UTC.
    std::int64_t latestPlayedAt = 0;

    bool operator==(const Contents&) const = default;
};

/// Throws SqlError.
Contents contentsOf(GameTables& tables);

/// Returns what the backup holds, or nothing if it is missing, damaged, locked, empty or from a newer version.
std::optional<Contents> backupContents(const Path& folder);

/// The quick test for lost games: the backup's latest game is gone, or more games are gone than the player has
/// deleted. Throws SqlError.
bool hasLostGames(GameTables& tables, const Contents& backup);

enum class BackupResult : std::uint8_t { Made, NotNeeded, DatabaseDamaged, DatabaseLacksGames };

/// Copies the database, and makes the copy the backup if it is sound and has every game of the old backup that the
/// player has not deleted. The caller holds the lock on GameLock::maintenanceToken. Throws SqlError or InputError.
BackupResult refreshBackup(const Path& folder, const std::stop_token& stop);

/// Renames the backup so that it is never replaced or offered again, and returns its new path. Throws InputError.
Path retireBackup(const Path& folder);

} // namespace deepwell::inline storage
