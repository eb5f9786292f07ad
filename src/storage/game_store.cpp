#include "storage/game_store.h"

#include <algorithm>

namespace deepwell {

RecordKey recordKeyOf(const GameChoice& choice, std::int64_t calendarTime) {
    const Rules& rules = *choice.ruleset.rules;
    return {choice.ruleset.id, fingerprintOf(rules), std::string(choice.mode.id), startNameOf(rules),
            choice.mode.daily ? static_cast<std::int64_t>(dateNumber(calendarTime)) : 0};
}

void GameStore::add(const FinishedGame& game, Problems& problems) {
    waiting_.push_back(game);
    best_[game.key] = std::max(best_[game.key], game.merit);
    flush(problems);
}

void GameStore::flush(Problems& problems) {
    const auto writeFirst = [this](SqlConnection& sql) {
        const FinishedGame& game = waiting_.front();
        const RecordKey& key = game.key;
        sql.run("INSERT INTO games (ended_at, ruleset, fingerprint, mode, start, day, merit, seed, score, lines, "
                "pieces, time_ms, speed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {game.endedAt, key.ruleset, static_cast<std::int64_t>(key.fingerprint), key.mode, key.start, key.day,
                 game.merit ? SqlValue(*game.merit) : SqlValue(), static_cast<std::int64_t>(game.seed),
                 game.tally.score, game.tally.lines, game.tally.pieces, game.time.count(), game.speed});
    };
    while (!waiting_.empty() && database_.use(problems, writeFirst)) {
        waiting_.pop_front();
    }
}

void GameStore::flushPatiently(Problems& problems) {
    // Each attempt waits a tenth of a second.
    for (int attempt = 0; attempt < 30 && !waiting_.empty(); ++attempt) {
        flush(problems);
    }
}

std::optional<std::int64_t> GameStore::bestMerit(const RecordKey& key, Problems& problems) {
    std::optional<std::int64_t>& best = best_[key];
    database_.use(problems, [&](SqlConnection& sql) {
        SqlRows rows = sql.query("SELECT merit FROM games WHERE ruleset = ? AND fingerprint = ? AND mode = ? AND "
                                 "day = ? AND merit IS NOT NULL ORDER BY merit DESC LIMIT 1",
                                 {key.ruleset, static_cast<std::int64_t>(key.fingerprint), key.mode, key.day});
        if (rows.next()) {
            best = std::max(best, std::optional(rows.integer(0)));
        }
    });
    return best;
}

} // namespace deepwell
