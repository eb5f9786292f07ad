#pragma once

#include "core/progress.h"
#include "storage/database.h"

#include <deque>
#include <map>

namespace deepwell {

/// Games compete for a record only with games of the same key.
struct RecordKey {
    std::string ruleset;
    std::uint64_t fingerprint = 0;

    auto operator<=>(const RecordKey&) const = default;
};

struct FinishedGame {
    RecordKey key;
    /// Seconds since 1970, UTC.
    std::int64_t endedAt = 0;
    std::uint64_t seed = 0;
    Tally tally;
    Millis time{};
};

/// The finished games. One that can't be written yet waits in memory, and still counts for the record.
class GameStore {
public:
    explicit GameStore(const Path& folder) : database_(folder) {}

    void add(const FinishedGame& game, Problems& problems);
    /// Tries again to write the games that are waiting.
    void flush(Problems& problems);
    /// The last chance, on quitting: waits a few seconds for a database that is busy.
    void flushPatiently(Problems& problems);
    std::int64_t bestScore(const RecordKey& key, Problems& problems);

private:
    Database database_;
    std::deque<FinishedGame> waiting_;
    /// What was last known, for when the database can't be read.
    std::map<RecordKey, std::int64_t> best_;
};

} // namespace deepwell
