#include "storage/repair.h"

#include "storage/backup.h"
#include "storage/database.h"
#include "storage/draft.h"
#include "storage/game_lock.h"
#include "storage/salvage.h"
#include "storage/schema.h"

#include <algorithm>
#include <thread>

namespace deepwell::inline storage {
namespace {

/// Returns whether the backup is sound. If it is not, `draft` is left empty.
bool startFromBackup(Draft& draft, const Path& backup, const std::function<void(double)>& onProgress) {
    const auto copy = [&] {
        SqlConnection source(backup);
        draft.sql().copyFrom(source, onProgress);
        return isSound(draft.sql());
    };
    const bool sound = unlessDamaged(copy).value_or(false);
    if (!sound) {
        draft.discard();
    }
    return sound;
}

/// Waits until no window has the database open. None can open it while the result lives.
std::shared_ptr<const GameLock> lockDatabaseFile(const Path& folder, const std::stop_token& stop) {
    for (;;) {
        if (std::shared_ptr<const GameLock> lock = GameLock::take(folder, GameLock::databaseToken)) {
            return lock;
        }
        throwIfStopped(stop);
        std::this_thread::sleep_for(Millis(5));
    }
}

} // namespace

Repaired repairDatabase(const Path& folder, const std::stop_token& stop,
                        const std::function<void(RepairProgress)>& onProgress) {
    const Path file = Database::fileIn(folder);
    const Path backup = backupFileIn(folder);
    const bool backedUp = hasBackup(folder);
    const double backupShare = backedUp ? 0.3 : 0;
    const SalvageProgress onGameRead = [&](std::int64_t read, std::int64_t expected) {
        throwIfStopped(stop);
        const double share =
            expected > 0 ? std::min(1.0, static_cast<double>(read) / static_cast<double>(expected)) : 0;
        onProgress({backupShare + (1 - backupShare) * share, read});
    };

    Draft draft(file, stop);
    const bool backupDamaged =
        backedUp && !startFromBackup(draft, backup, [&](double share) { onProgress({share * backupShare}); });
    applySchema(draft.sql());
    if (backupDamaged) {
        salvageBackup(backup, draft, onGameRead);
    }

    // The file may be sound and only lack games, or another window may have repaired it by now.
    const bool fileSound = unlessDamaged([&] {
                               SqlConnection sql(file);
                               sql.interruptOn(stop);
                               return versionOf(sql) == 0 ? readStart(file, 1).empty() : isSound(sql);
                           }).value_or(false);
    std::optional<SqlConnection> saveBlocker = lockAgainstSaves(file);
    if (salvageGames(file, draft.sql(), onGameRead) == 0 && !fileSound) {
        salvageWithNewFirstPage(file, draft, onGameRead);
    }
    Repaired repaired;
    repaired.withoutReplay = draft.sql().number("SELECT count(*) FROM replays WHERE length(bytes) = 0");
    repaired.games = sumOf(GameTables(draft.sql()).totals(), {}).games;

    draft.finish();
    // Windows can't rename a file that is open, so the connection that blocks saves has to be closed. The lock on the
    // database file keeps other windows out from then on.
    const std::shared_ptr<const GameLock> lock = lockDatabaseFile(folder, stop);
    saveBlocker.reset();
    if (!fileSound) {
        repaired.damagedFile = setAside(file);
    }
    draft.replaceTarget();
    if (backupDamaged) {
        setAside(backup);
    }
    return repaired;
}

} // namespace deepwell::inline storage
