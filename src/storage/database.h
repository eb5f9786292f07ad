#pragma once

#include "storage/problem.h"
#include "storage/sqlite.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace deepwell {

/// deepwell.db: opens it, keeps its schema, and turns every failure into a Problem.
class Database {
public:
    enum class OnDamage : std::uint8_t { Repair, Report };
    using Work = std::function<void(SqlConnection&)>;

    /// With an empty `folder` the database lives in memory.
    explicit Database(const Path& folder, OnDamage onDamage = OnDamage::Repair)
        : file_(folder.empty() ? Path() : fileIn(folder)), repairs_(onDamage == OnDamage::Repair) {}

    static Path fileIn(const Path& folder) { return folder / "deepwell.db"; }

    /// Returns whether `work` was done. A damaged file is set aside, and the work done on a new one with all the games
    /// that could still be read.
    bool use(Problems& problems, const Work& work);

private:
    /// These two return nothing if `work` was done.
    std::optional<SqlError> failureOf(Problems& problems, const Work& work);
    std::optional<SqlError> repairAndRetry(Problems& problems, const Work& work);
    /// Throws if the new file can't be written, or either can't be renamed.
    void replaceFile(Problems& problems, const SqlError& damage) const;
    [[nodiscard]] std::string detailOf(const SqlError& error) const;
    SqlConnection& connection(Problems& problems);

    Path file_;
    bool repairs_;
    std::optional<SqlConnection> connection_;
};

} // namespace deepwell
