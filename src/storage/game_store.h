#pragma once

#include "rules/game_choice.h"
#include "storage/database.h"

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>

namespace deepwell {

/// Games compete for a record only with games of the same key.
struct RecordKey {
    std::string ruleset;
    /// Covers the start level and the difficulty too.
    std::uint64_t fingerprint = 0;
    std::string mode;
    /// The name of that level or difficulty.
    std::string start;
    /// The date of a daily game; otherwise 0.
    std::int64_t day = 0;

    auto operator<=>(const RecordKey&) const = default;
};

RecordKey recordKeyOf(const GameChoice& choice, std::int64_t calendarTime);

/// A result as a number that is higher the better it is, or back again: a time to beat is negated.
constexpr std::int64_t meritOf(std::int64_t result, const Mode& mode) {
    return mode.measure == Measure::ShortestTime ? -result : result;
}

struct FinishedGame {
    RecordKey key;
    /// Seconds since 1970, UTC.
    std::int64_t endedAt = 0;
    std::uint64_t seed = 0;
    Tally tally;
    Millis time{};
    /// The lowest speed that it was played at, in per cent.
    int speed = 100;
    /// None for a game that can't hold a record, such as a sprint that wasn't finished.
    std::optional<std::int64_t> merit;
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
    std::optional<std::int64_t> bestMerit(const RecordKey& key, Problems& problems);

private:
    Database database_;
    std::deque<FinishedGame> waiting_;
    /// What was last known, for when the database can't be read.
    std::map<RecordKey, std::optional<std::int64_t>> best_;
};

} // namespace deepwell
