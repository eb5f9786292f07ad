#include "storage/sqlite.h"

#include <algorithm>
#include <fmt/format.h>
#include <sqlite3.h>

namespace deepwell::inline storage {
namespace {

/// SQLite's own messages are written for programmers, and say nothing of what to do.
SqlError sqlErrorOf(int result) {
    using Cause = SqlError::Cause;
    constexpr const char* damaged = "fault.database.damaged";
    switch (result) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return {Cause::Damaged, damaged, result};
    case SQLITE_ERROR: // Our statements are fixed, so the fault lies with the tables.
        return {Cause::Schema, damaged, result};
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return {Cause::Busy, "fault.database.locked", result};
    case SQLITE_INTERRUPT:
        return {Cause::Other, "fault.database.stopped", result};
    case SQLITE_FULL:
        return {Cause::Other, "fault.disk.full", result};
    case SQLITE_IOERR:
        return {Cause::Other, "fault.database.io", result};
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return {Cause::Other, "fault.database.cannot_open", result};
    case SQLITE_READONLY:
        return {Cause::Other, "fault.database.read_only", result};
    default:
        return {Cause::Other, "fault.database.other", result};
    }
}

void checkSql(int result) {
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE) {
        throw sqlErrorOf(result);
    }
}

int bindValue(sqlite3_stmt* statement, int slot, const SqlValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return sqlite3_bind_text64(statement, slot, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    if (const auto* blob = std::get_if<SqlBlob>(&value)) {
        return sqlite3_bind_blob64(statement, slot, blob->bytes.data(), blob->bytes.size(), SQLITE_TRANSIENT);
    }
    const auto* number = std::get_if<std::int64_t>(&value);
    return number != nullptr ? sqlite3_bind_int64(statement, slot, *number) : sqlite3_bind_null(statement, slot);
}

} // namespace

SqlRows::SqlRows(sqlite3_stmt* statement) : statement_(statement, sqlite3_finalize) {}

bool SqlRows::next() {
    const int result = sqlite3_step(statement_.get());
    checkSql(result);
    for (int index = static_cast<int>(columns_.size()); index < sqlite3_data_count(statement_.get()); ++index) {
        columns_.emplace_back(sqlite3_column_name(statement_.get(), index));
    }
    return result == SQLITE_ROW;
}

int SqlRows::indexOf(std::string_view column) const {
    const auto found = std::ranges::find(columns_, column);
    if (found == columns_.end()) {
        throw sqlErrorOf(SQLITE_ERROR);
    }
    return static_cast<int>(found - columns_.begin());
}

std::int64_t SqlRows::integer(std::string_view column) const {
    return sqlite3_column_int64(statement_.get(), indexOf(column));
}

std::optional<std::int64_t> SqlRows::integerOrNull(std::string_view column) const {
    const bool null = sqlite3_column_type(statement_.get(), indexOf(column)) == SQLITE_NULL;
    return null ? std::nullopt : std::optional(integer(column));
}

std::string SqlRows::bytes(std::string_view column) const {
    const int index = indexOf(column);
    const auto* first = static_cast<const char*>(sqlite3_column_blob(statement_.get(), index));
    return {first, first + sqlite3_column_bytes(statement_.get(), index)};
}

SqlConnection::SqlConnection(const Path& file) : handle_(nullptr, sqlite3_close) {
    // An absolute path can't be mistaken for one of SQLite's "file:" addresses.
    const std::string name = file.empty() ? ":memory:" : utf8(std::filesystem::absolute(file));
    sqlite3* opened = nullptr;
    const int result = sqlite3_open(name.c_str(), &opened);
    handle_.reset(opened);
    checkSql(result);
    constexpr int patienceMs = 100;
    sqlite3_busy_timeout(opened, patienceMs);
}

void SqlConnection::script(const char* sql) {
    checkSql(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

void SqlConnection::rollBack() {
    if (sqlite3_get_autocommit(handle_.get()) == 0) {
        script("ROLLBACK");
    }
}

SqlRows SqlConnection::query(const char* sql, const SqlParameters& parameters) {
    sqlite3_stmt* statement = nullptr;
    checkSql(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr));
    SqlRows rows(statement);
    for (const auto& [name, value] : parameters) {
        const int slot = sqlite3_bind_parameter_index(statement, fmt::format(":{}", name).c_str());
        checkSql(bindValue(statement, slot, value));
    }
    return rows;
}

void SqlConnection::run(const char* sql, const SqlParameters& parameters) {
    query(sql, parameters).next();
}

std::int64_t SqlConnection::number(const char* sql) {
    sqlite3_stmt* statement = nullptr;
    checkSql(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr));
    SqlRows rows(statement);
    return rows.next() ? sqlite3_column_int64(statement, 0) : 0;
}

void SqlConnection::interruptOn(const std::stop_token& stop) {
    *stop_ = stop;
    constexpr int instructionsBetweenLooks = 1000;
    sqlite3_progress_handler(
        handle_.get(), instructionsBetweenLooks,
        [](void* token) { return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0; }, stop_.get());
}

void SqlConnection::copyFrom(SqlConnection& source, const std::function<void(double)>& onProgress) {
    const std::unique_ptr<sqlite3_backup, int (*)(sqlite3_backup*)> backup(
        sqlite3_backup_init(handle_.get(), "main", source.handle_.get(), "main"), sqlite3_backup_finish);
    if (!backup) {
        throw sqlErrorOf(SQLITE_INTERNAL);
    }
    constexpr int pagesAStep = 256;
    // SQLite starts over whenever another connection writes to the source.
    constexpr int mostPasses = 3;
    int result = SQLITE_OK;
    for (std::int64_t copied = pagesAStep; result == SQLITE_OK; copied += pagesAStep) {
        result = stop_->stop_requested() ? SQLITE_INTERRUPT : sqlite3_backup_step(backup.get(), pagesAStep);
        const double pages = std::max(1, sqlite3_backup_pagecount(backup.get()));
        if (result == SQLITE_OK && static_cast<double>(copied) > mostPasses * pages) {
            result = SQLITE_BUSY;
        }
        if (onProgress) {
            onProgress(1 - sqlite3_backup_remaining(backup.get()) / pages);
        }
    }
    checkSql(result);
}

bool SqlConnection::fileHasMoved() const {
    int moved = 0;
    return sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved) == SQLITE_OK && moved != 0;
}

} // namespace deepwell::inline storage
