#include "storage/database.h"

#include "storage/schema.h"

namespace deepwell::inline storage {
namespace {

/// If the file can't be written just now, the upgrade waits for a later use. Its games can still be read meanwhile.
void migrateIfWritable(SqlConnection& sql) {
    try {
        migrateFromVersion1(sql);
    } catch (const SqlError& error) {
        if (error.cause() != SqlError::Cause::Other) {
            throw;
        }
        sql.rollBack();
    }
}

} // namespace

bool Database::use(Problems& problems, const Work& work) {
    std::optional<SqlError> error = failureOf(problems, work);
    if (error && error->cause() == SqlError::Cause::Schema && role_ == Role::Writer) {
        error = failureOf(problems, [&work](SqlConnection& sql) {
            applySchema(sql);
            work(sql);
        });
    }
    foundDamage_ = error && error->isDamage() && !file_.empty();
    if (error) {
        const bool busy = error->cause() == SqlError::Cause::Busy;
        problems.push_back(
            {busy ? Problem::Kind::Busy : Problem::Kind::NotSaving, error->diagnostic().at({utf8(file_)})});
    }
    return !error;
}

void Database::close() {
    // A database in memory would be lost by closing it.
    if (!file_.empty()) {
        connection_.reset();
    }
    released_.reset();
}

void Database::release() {
    const std::optional<FileIdentity> identity = connection_ ? identityOf(file_) : std::nullopt;
    close();
    released_ = identity;
}

std::optional<SqlError> Database::failureOf(Problems& problems, const Work& work) {
    try {
        work(connection(problems));
        return std::nullopt;
    } catch (const SqlError& error) {
        close();
        return error;
    }
}

SqlConnection& Database::connection(Problems& problems) {
    // The file may have been deleted or set aside, and SQLite would go on reading it where it is now.
    if (connection_ && connection_->fileHasMoved()) {
        connection_.reset();
    }
    if (!connection_ && !file_.empty() && (!released_ || released_ != identityOf(file_))) {
        opening_ = opening_.value_or(Opening::Existing);
    }
    SqlConnection& sql = connection_ ? *connection_ : connection_.emplace(file_);
    // The version is read every time, since a newer copy of the game may have upgraded the file.
    const std::int64_t version = versionOf(sql);
    if (version > databaseVersion) {
        problems.push_back({Problem::Kind::NewerVersion,
                            {"fault.newer", {Diagnostic{"fault.version", {version}}, databaseVersion}, {utf8(file_)}}});
        file_.clear();
        connection_.reset();
        opening_.reset();
        return connection(problems);
    }
    if (version == 1 && role_ == Role::Writer) {
        migrateIfWritable(sql);
    } else if (version < 1) {
        const bool blank = sql.number("SELECT count(*) FROM sqlite_master") == 0;
        applySchema(sql);
        opening_ = blank && !file_.empty() ? Opening::Created : opening_;
    }
    return sql;
}

} // namespace deepwell::inline storage
