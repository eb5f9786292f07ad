#include "storage/game_store.h"

#include <algorithm>

namespace deepwell {

void GameStore::add(const FinishedGame& game, Problems& problems) {
    waiting_.push_back(game);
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

std::int64_t GameStore::bestScore(const RecordKey& key, Problems& problems) {
    std::int64_t best = 0;
    database_.use(problems, [&](SqlConnection& sql) {
        best = sql.number("SELECT max(score) FROM games WHERE ruleset = ? AND fingerprint = ?",
                          {key.ruleset, static_cast<std::int64_t>(key.fingerprint)});
    });
    for (const FinishedGame& game : waiting_) {
        best = game.key == key ? std::max(best, game.tally.score) : best;
    }
    return best;
}

} // namespace deepwell
