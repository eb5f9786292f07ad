#pragma once

#include "storage/backup.h"
#include "storage/repair.h"

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace deepwell::inline storage {

/// The database is damaged or has lost games, and the player is asked whether to restore the backup.
struct BackupOffer {
    bool damaged = false;
    Contents backup;
};

/// Something about the database or its backup that the player has to be told.
struct MaintenanceReport {
    enum class Kind : std::uint8_t {
        BackupOffered,
        LostWithoutBackup,
        Repaired,
        BackupRetired,
        RepairFailed,
        BackupFailed
    };

    Kind kind{};
    /// The file that the report is about.
    Path file;
    Repaired repaired;
    /// For a failure, this names the file, the cause and what to do.
    Diagnostic cause;
};

/// Decides when the database is backed up or repaired, and does either on a thread of its own. Any thread may call it.
class Maintenance {
public:
    /// A game in play is saved every second, which is not worth a backup each time.
    enum class Change : std::uint8_t { InPlay, Final };

    /// `closeDatabase` is called before a repair, and returns once the owner has let go of the file.
    Maintenance(Path folder, std::function<void()> closeDatabase);

    // The functions in this group are called by the screens.

    [[nodiscard]] std::optional<BackupOffer> offer() const;
    /// Restores the backup, or else declines it. A backup that is declined is kept under another name.
    void answerOffer(bool restore);
    /// Returns how far the repair has got, or nothing if no repair is under way.
    [[nodiscard]] std::optional<RepairProgress> progress() const;
    std::vector<MaintenanceReport> takeReports();

    // The functions in this group are called by the GameStore.

    /// Whether the database must be left alone, because it is damaged or being replaced.
    [[nodiscard]] bool barsDatabase() const;
    /// Compares the database with the backup. Throws SqlError.
    void onOpened(GameTables& tables, bool created);
    void onChange(Change change);
    /// Offers the backup or starts a repair. Returns false if a repair has failed too recently to be tried again.
    bool onDamage();
    /// A game that can't be saved must not wait for an answer, so this accepts the offer for a damaged database.
    void onGameWaiting();

    /// Lets a failed repair be tried again at once. It is called on quitting, when there is no time to wait.
    void allowRetry();
    /// Brings the backup up to date, unless that takes more than a moment.
    void finishBackup();

private:
    using Clock = std::chrono::steady_clock;

    void run(const std::stop_token& stop);
    /// `backUp` and `repair` are called with `lock` held, and release it while they work.
    void backUp(std::unique_lock<std::mutex>& lock, const std::stop_token& stop);
    void repair(std::unique_lock<std::mutex>& lock, const std::stop_token& stop);
    /// Hold `mutex_` when calling `noteLoss`, `startRepair` or `backUpBy`.
    bool noteLoss(bool damaged, const std::optional<Contents>& backup);
    void startRepair();
    void backUpBy(Clock::time_point time);

    Path folder_;
    std::function<void()> closeDatabase_;

    /// Guards all that follows, and is never held while the disk is waited for.
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    /// Whether there has been a database, so that a new one means a loss and not a new player.
    bool databaseExpected_ = false;
    std::optional<BackupOffer> offer_;
    std::optional<RepairProgress> progress_;
    /// The offer that was last declined, until the thread has acted on it.
    std::optional<BackupOffer> declined_;
    Clock::time_point noRepairUntil_;
    std::optional<Clock::time_point> backupDue_;
    Clock::time_point noBackupUntil_;
    bool backingUp_ = false;
    bool backupFailing_ = false;
    std::vector<MaintenanceReport> reports_;

    std::jthread thread_;
};

} // namespace deepwell::inline storage
