#pragma once

#include "files/file_identity.h"
#include "storage/problem.h"
#include "storage/sqlite.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace deepwell::inline storage {

/// Opens deepwell.db, keeps its schema up to date, and turns every failure into a Problem.
class Database {
public:
    /// A writer upgrades the tables of version 1 and remakes a table that is lost. A reader does neither.
    enum class Role : std::uint8_t { Writer, Reader };
    enum class Opening : std::uint8_t { Existing, Created };
    using Work = std::function<void(SqlConnection&)>;

    /// With an empty `folder` the database lives in memory.
    explicit Database(const Path& folder, Role role = Role::Writer)
        : file_(folder.empty() ? Path() : fileIn(folder)), role_(role) {}

    static Path fileIn(const Path& folder) { return folder / "deepwell.db"; }

    /// Opens the database if need be and runs `work` on it. Returns whether that succeeded.
    bool use(Problems& problems, const Work& work);

    /// Whether the last `use` failed because the file is damaged.
    [[nodiscard]] bool foundDamage() const { return foundDamage_; }

    /// Whether the games are lost on quitting, because there is no file that this version may write.
    [[nodiscard]] bool inMemory() const { return file_.empty(); }

    /// How the file was opened, if that has happened since the last call.
    std::optional<Opening> takeOpening() { return std::exchange(opening_, std::nullopt); }

    /// Lets go of the file until the next `use`, and rolls back whatever was begun.
    void close();

    /// Closes the file between two uses. If the next use finds the same file, that does not count as an opening.
    void release();

private:
    /// Runs `work`, and returns the error that stopped it, or nothing if it succeeded.
    std::optional<SqlError> failureOf(Problems& problems, const Work& work);
    SqlConnection& connection(Problems& problems);

    Path file_;
    Role role_;
    std::optional<SqlConnection> connection_;
    std::optional<Opening> opening_;
    std::optional<FileIdentity> released_;
    bool foundDamage_ = false;
};

} // namespace deepwell::inline storage
