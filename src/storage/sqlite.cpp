#include "storage/sqlite.h"

#include <sqlite3.h>

namespace deepwell {
namespace {

void checkSql(int result, sqlite3* handle) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) {
        return;
    }
    // A plain SQLITE_ERROR from our fixed statements means that a table or column is not as we left it.
    const bool damaged = result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR ||
                         sqlite3_extended_errcode(handle) == SQLITE_READONLY_DBMOVED;
    const bool busy = result == SQLITE_BUSY || result == SQLITE_LOCKED;
    throw SqlError(damaged ? SqlError::Cause::Damaged
                   : busy  ? SqlError::Cause::Busy
                           : SqlError::Cause::Other,
                   sqlite3_errmsg(handle));
}

} // namespace

SqlRows::SqlRows(sqlite3_stmt* statement) : statement_(statement, sqlite3_finalize) {}

bool SqlRows::next() {
    const int result = sqlite3_step(statement_.get());
    checkSql(result, sqlite3_db_handle(statement_.get()));
    return result == SQLITE_ROW;
}

int SqlRows::columns() const {
    return sqlite3_column_count(statement_.get());
}

std::int64_t SqlRows::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

bool SqlRows::isNull(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::string SqlRows::bytes(int column) const {
    const auto* first = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {first, first + sqlite3_column_bytes(statement_.get(), column)};
}

SqlConnection::SqlConnection(const Path& file) : handle_(nullptr, sqlite3_close) {
    // An absolute path can't be mistaken for one of SQLite's "file:" addresses.
    const std::string name = file.empty() ? ":memory:" : utf8(std::filesystem::absolute(file));
    sqlite3* opened = nullptr;
    const int result = sqlite3_open(name.c_str(), &opened);
    handle_.reset(opened);
    checkSql(result, opened);
    constexpr int patienceMs = 100;
    sqlite3_busy_timeout(opened, patienceMs);
}

void SqlConnection::script(const char* sql) {
    checkSql(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr), handle_.get());
}

SqlRows SqlConnection::query(const char* sql, const std::vector<SqlValue>& values) {
    sqlite3_stmt* statement = nullptr;
    checkSql(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr), handle_.get());
    SqlRows rows(statement);
    int slot = 0;
    for (const SqlValue& value : values) {
        ++slot; // One that is left unbound is null.
        if (const auto* text = std::get_if<std::string>(&value)) {
            checkSql(sqlite3_bind_text64(statement, slot, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8),
                     handle_.get());
        } else if (const auto* blob = std::get_if<SqlBlob>(&value)) {
            checkSql(sqlite3_bind_blob64(statement, slot, blob->bytes.data(), blob->bytes.size(), SQLITE_TRANSIENT),
                     handle_.get());
        } else if (const auto* number = std::get_if<std::int64_t>(&value)) {
            checkSql(sqlite3_bind_int64(statement, slot, *number), handle_.get());
        }
    }
    return rows;
}

void SqlConnection::run(const char* sql, const std::vector<SqlValue>& values) {
    query(sql, values).next();
}

std::int64_t SqlConnection::number(const char* sql) {
    SqlRows rows = query(sql);
    return rows.next() ? rows.integer(0) : 0;
}

bool SqlConnection::fileHasMoved() const {
    int moved = 0;
    return sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved) == SQLITE_OK && moved != 0;
}

} // namespace deepwell
