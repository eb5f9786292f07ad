#pragma once

// Owning handles for SQLite, which throw SqlError.

#include "files/disk.h"

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace deepwell {

class SqlError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t { Busy, Damaged, Other };

    SqlError(Cause cause, const std::string& message) : std::runtime_error(message), cause_(cause) {}
    [[nodiscard]] Cause cause() const { return cause_; }

private:
    Cause cause_;
};

struct SqlBlob {
    std::string_view bytes;
};

using SqlValue = std::variant<std::monostate, std::int64_t, std::string, SqlBlob>;

class SqlRows {
public:
    explicit SqlRows(sqlite3_stmt* statement);

    /// Moves to the first row, then to each following one.
    bool next();
    [[nodiscard]] int columns() const;
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] bool isNull(int column) const;
    /// Text or a blob.
    [[nodiscard]] std::string bytes(int column) const;

private:
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class SqlConnection {
public:
    /// An empty path opens a database in memory.
    explicit SqlConnection(const Path& file);

    /// Runs statements that take no values.
    void script(const char* sql);
    /// Each value is bound to one `?`, so that it can never be taken for SQL.
    SqlRows query(const char* sql, const std::vector<SqlValue>& values = {});
    void run(const char* sql, const std::vector<SqlValue>& values);
    /// The first column of the first row; 0 if that is null or missing.
    std::int64_t number(const char* sql);
    /// Whether the file has been renamed or deleted since it was opened. Windows allows neither.
    [[nodiscard]] bool fileHasMoved() const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

} // namespace deepwell
