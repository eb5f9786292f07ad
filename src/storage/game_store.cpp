#include "storage/game_store.h"

#include <algorithm>

namespace deepwell {

void GameStore::add(const FinishedGame& game, Problems& problems) {
    waiting_.push_back(game);
    best_[game.key] = std::max(best_[game.key], game.tally.score);
    flush(problems);
}

void GameStore::flush(Problems& problems) {
    const auto writeFirst = [this](SqlConnection& sql) {
        const FinishedGame& game = waiting_.front();
        sql.run("INSERT INTO games (ended_at, ruleset, fingerprint, seed, score, lines, pieces, time_ms) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                {game.endedAt, game.key.ruleset, static_cast<std::int64_t>(game.key.fingerprint),
                 static_cast<std::int64_t>(game.seed), game.tally.score, game.tally.lines, game.tally.pieces,
                 game.time.count()});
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

std::int64_t GameStore::bestScore(const RecordKey& key, Problems& problems) {
    std::int64_t& best = best_[key];
    database_.use(problems, [&](SqlConnection& sql) {
        best = std::max(best, sql.number("SELECT max(score) FROM games WHERE ruleset = ? AND fingerprint = ?",
                                         {key.ruleset, static_cast<std::int64_t>(key.fingerprint)}));
    });
    return best;
}

} // namespace deepwell
