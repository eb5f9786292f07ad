#include "storage/draft.h"

#include "storage/schema.h"

#include <fmt/format.h>
#include <utility>

namespace deepwell::inline storage {

Draft::Draft(Path target, std::stop_token stop) : target_(std::move(target)), file_(target_), stop_(std::move(stop)) {
    file_ += ".new";
    discard();
}

SqlConnection& Draft::sql() {
    if (!sql_) {
        sql_.emplace(file_).interruptOn(stop_);
        // A copy keeps its source locked while it waits for the disk, so all waiting is left to `finish`.
        sql_->script("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    }
    return *sql_;
}

void Draft::discard() {
    sql_.reset();
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
}

void Draft::finish() {
    // Any write now makes SQLite flush the whole file.
    sql().script(fmt::format("PRAGMA synchronous = FULL; PRAGMA user_version = {}", versionOf(sql())).c_str());
    sql_.reset();
}

} // namespace deepwell::inline storage
