#pragma once

#include "storage/game_row.h"
#include "storage/sqlite.h"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace deepwell::inline storage {

/// Says which games to list. A member that is left empty matches every game.
struct GameFilter {
    std::string ruleset;
    std::optional<std::int64_t> fingerprint;
    std::string mode;
    /// The tokens of games to leave out of a list. Totals take no notice of it.
    std::vector<std::int64_t> except;

    [[nodiscard]] bool admits(const Edition& edition, std::string_view itsMode) const {
        return (ruleset.empty() || ruleset == edition.ruleset) &&
               fingerprint.value_or(edition.fingerprint) == edition.fingerprint && (mode.empty() || mode == itsMode);
    }
};

/// The sum of the games of one edition in one mode.
struct Totals {
    Edition edition;
    std::string mode;
    std::string title;
    std::int64_t games = 0;
    std::int64_t lines = 0;
    std::int64_t pieces = 0;
    Millis time{};
};

Totals sumOf(const std::vector<Totals>& totals, const GameFilter& filter);

/// The best result and the number of losses in one stage, or in one day's challenge.
struct StageProgress {
    /// The id of the stage's ruleset.
    std::string ruleset;
    int day = 0;
    int stars = 0;
    int losses = 0;
    /// Whether a challenge was won on its own day.
    bool onDay = false;
};

/// The queries that read and change the games in the database. Each throws SqlError.
class GameTables {
public:
    explicit GameTables(SqlConnection& sql) : sql_(sql) {}

    /// Stores a game in one transaction, replacing any game with the same token.
    void put(const GameRow& row, std::string_view replay);
    /// Deletes a game, and notes that this was on purpose so that no backup brings it back.
    void remove(std::int64_t token);
    void rename(std::int64_t token, const std::string& player);
    void setReplay(std::int64_t token, std::string_view replay);

    /// Returns up to `count` games, the most recently played first, after skipping the first `skipped`.
    std::vector<GameRow> latest(const GameFilter& filter, std::int64_t count, std::int64_t skipped = 0);
    /// Works like `latest`, but returns only games whose id is below `end`. It sets `end` to the id of the last game
    /// returned, so that the next call goes on from there.
    std::vector<GameRow> latestBefore(const GameFilter& filter, std::int64_t count, std::int64_t& end);
    /// Returns up to 16 paused games, the most recently saved first. Games in which no piece has locked come last.
    std::vector<GameRow> paused();
    std::vector<GameRow> topTen(const Edition& edition, const std::string& mode);
    std::optional<GameRow> find(std::int64_t token);

    /// Returns the best game for this key among those played at `speed` or faster.
    std::optional<GameRow> best(const RecordKey& key, int speed);

    /// Returns the totals of each edition and mode, in the order in which they were first played.
    std::vector<Totals> totals();

    std::vector<StageProgress> progress();
    /// Keeps the better of what is stored and what is given.
    void mergeProgress(const StageProgress& entry);

    /// Returns the bytes of a game's replay, or an empty string if there is no such game.
    std::string replayOf(std::int64_t token);

    /// The tokens of the games that were given to `remove`.
    std::set<std::int64_t> deleted();

    // The members below are for copying one database into another.

    /// A game and its place in the table.
    struct Numbered {
        std::int64_t id = 0;
        GameRow row;
    };

    /// Starts a scan of the games from `id` on, in the order of their ids. Read it with `nextOf`.
    SqlRows scanFrom(std::int64_t id);
    static std::optional<Numbered> nextOf(SqlRows& scan);
    /// Returns a replay by its game's id. Unlike `replayOf` it uses no index, so it works when those are damaged.
    std::string replayAt(std::int64_t id);
    /// Works like `put`, but inside a transaction that the caller has begun.
    void insert(const GameRow& row, std::string_view replay);

private:
    void erase(std::int64_t token);
    std::vector<GameRow> select(const char* conditions, const SqlParameters& parameters);

    SqlConnection& sql_;
};

} // namespace deepwell::inline storage
