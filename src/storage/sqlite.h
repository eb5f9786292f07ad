#pragma once

// Owning handles for SQLite, which throw SqlError.

#include "files/disk.h"
#include "text/input_error.h"

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace deepwell::inline storage {

/// A failure of SQLite. Its diagnostic has the cause and what to do, but no place, because SQLite does not say which
/// file is at fault.
class SqlError : public DiagnosticError {
public:
    /// `Schema` means that a table or a column is not as we left it.
    enum class Cause : std::uint8_t { Busy, Damaged, Schema, Other };

    SqlError(Cause cause, const char* key, int result) : DiagnosticError({key, {result}}), cause_(cause) {}

    [[nodiscard]] Cause cause() const { return cause_; }
    [[nodiscard]] bool isDamage() const { return cause_ == Cause::Damaged || cause_ == Cause::Schema; }

private:
    Cause cause_;
};

struct SqlBlob {
    std::string_view bytes;
};

using SqlValue = std::variant<std::monostate, std::int64_t, std::string, SqlBlob>;

/// The value of the parameter that a statement writes as `:name`.
struct SqlParameter {
    std::string_view name;
    SqlValue value;
};

using SqlParameters = std::vector<SqlParameter>;

class SqlRows {
public:
    explicit SqlRows(sqlite3_stmt* statement);

    /// Moves to the first row, then to each following one.
    bool next();
    [[nodiscard]] std::int64_t integer(std::string_view column) const;
    [[nodiscard]] std::optional<std::int64_t> integerOrNull(std::string_view column) const;
    /// Returns the contents of a text or blob column.
    [[nodiscard]] std::string bytes(std::string_view column) const;

private:
    [[nodiscard]] int indexOf(std::string_view column) const;

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    std::vector<std::string> columns_;
};

class SqlConnection {
public:
    /// An empty path opens a database in memory.
    explicit SqlConnection(const Path& file);

    /// Runs statements that take no values.
    void script(const char* sql);
    /// Takes back the transaction that a failure has left open, if there is one.
    void rollBack();
    /// Prepares a statement. The parameters are bound by name, so that their values can never be taken for SQL.
    SqlRows query(const char* sql, const SqlParameters& parameters = {});
    void run(const char* sql, const SqlParameters& parameters);
    /// Runs a query and returns the first column of its first row, or 0 if that is null or missing.
    std::int64_t number(const char* sql);
    /// Whether the file has been renamed or deleted since it was opened. Windows allows neither.
    [[nodiscard]] bool fileHasMoved() const;

    /// Once a stop is requested, whatever runs on this connection throws.
    void interruptOn(const std::stop_token& stop);

    /// Fills this database from `source` with SQLite's online backup, which locks the source only for a moment at a
    /// time. `onProgress` is given the share that is done. A source that keeps changing counts as busy.
    void copyFrom(SqlConnection& source, const std::function<void(double)>& onProgress = {});

private:
    /// It is on the heap because SQLite keeps its address.
    std::unique_ptr<std::stop_token> stop_ = std::make_unique<std::stop_token>();
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Returns the result of `read`, or nothing if it runs into damage. Any other failure may be temporary,
/// so it is thrown.
template <typename Read>
auto unlessDamaged(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const SqlError& error) {
        if (!error.isDamage()) {
            throw;
        }
        return std::nullopt;
    }
}

} // namespace deepwell::inline storage
