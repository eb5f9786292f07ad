#include "storage/game_store.h"

#include "replay/replay_file.h"
#include "text/input_error.h"
#include "text/words.h"

#include <algorithm>
#include <fmt/format.h>
#include <random>
#include <utility>

namespace deepwell::inline storage {

namespace {

constexpr int failuresOfALongWait = 3;

} // namespace

GameStore::GameStore(const Path& folder)
    : folder_(folder), database_(folder), maintenance_(folder,
                                                       [this] {
                                                           const std::scoped_lock lock(databaseMutex_);
                                                           database_.close();
                                                       }),
      writer_([this](const std::stop_token& stop) { keepWriting(stop); }) {}

std::shared_ptr<const GameLock> GameStore::lockNew() const {
    // The token is random, since two copies of the program must never pick the same one, and can't ask the
    // database in time.
    std::random_device device;
    return std::make_shared<const GameLock>(
        folder_, 1 + static_cast<std::int64_t>((std::uint64_t{device()} << 32 | device()) >> 12));
}

std::shared_ptr<const GameLock> GameStore::lock(std::int64_t token) {
    const std::shared_ptr<const Pending> own = waiting(token);
    return own ? own->gameLock : GameLock::take(folder_, token);
}

void GameStore::save(std::shared_ptr<const GameLock> gameLock, GameRow row, std::shared_ptr<const Replay> replay) {
    const std::scoped_lock lock(queueMutex_);
    std::erase_if(queue_, [&row](const auto& older) { return older->row.token == row.token; });
    queue_.push_back(std::make_shared<const Pending>(Pending{std::move(gameLock), std::move(row), std::move(replay)}));
    queued_.notify_one();
}

bool GameStore::use(const std::function<void(GameTables&)>& work) {
    const std::scoped_lock lock(databaseMutex_);
    // Each try blocks the caller for a tenth of a second. If the database has been locked for several tries in a row,
    // it will probably stay locked, so only one try is made.
    const bool lasting = busy_ && failures_ >= failuresOfALongWait;
    if (!lasting) {
        flush();
    }
    bool done = attempt(work);
    for (int tries = 1; !done && busy_ && !lasting && tries < 4; ++tries) {
        done = attempt(work);
    }
    blocked_ = !done && (busy_ || maintenance_.barsDatabase());
    return done;
}

std::vector<GameStore::Unsaved> GameStore::unsaved() {
    use([](GameTables& /*tables*/) {});
    std::vector<Unsaved> changes;
    for (const auto& pending : waiting()) {
        changes.push_back({pending->row, !pending->replay});
    }
    std::ranges::reverse(changes);
    return changes;
}

bool GameStore::inMemory() {
    const std::scoped_lock lock(databaseMutex_);
    return database_.inMemory();
}

void GameStore::rename(std::int64_t token, const std::string& player) {
    {
        const std::scoped_lock lock(databaseMutex_, queueMutex_);
        for (std::shared_ptr<const Pending>& pending : queue_) {
            if (pending->row.token == token) {
                auto renamed = std::make_shared<Pending>(*pending);
                renamed->row.metadata.player = player;
                pending = std::move(renamed);
                return;
            }
        }
    }
    if (use([&](GameTables& tables) { tables.rename(token, player); })) {
        maintenance_.onChange(Maintenance::Change::Final);
    }
}

std::optional<GameRow> GameStore::find(std::int64_t token) {
    std::optional<GameRow> row;
    use([&](GameTables& tables) { row = tables.find(token); });
    const std::shared_ptr<const Pending> own = waiting(token);
    return !own ? row : own->replay ? std::optional(own->row) : std::nullopt;
}

std::optional<GameRow> GameStore::best(const RecordKey& key, int speed) {
    std::optional<GameRow> best;
    use([&](GameTables& tables) { best = tables.best(key, speed); });
    for (const auto& pending : waiting()) {
        const GameRow& row = pending->row;
        if (pending->replay && row.key == key && row.metadata.speed >= speed &&
            row.merit > (best ? best->merit : std::nullopt)) {
            best = row;
        }
    }
    return best;
}

std::vector<GameRow> GameStore::paused() {
    std::vector<GameRow> paused;
    use([&paused](GameTables& tables) { paused = tables.paused(); });
    for (const auto& pending : waiting()) {
        std::erase_if(paused, [&pending](const GameRow& row) { return row.token == pending->row.token; });
        if (pending->row.state == RowState::Paused && pending->replay) {
            paused.insert(paused.begin(), pending->row);
        }
    }
    std::ranges::stable_sort(paused, {}, [](const GameRow& row) { return row.pieces == 0; });
    return paused;
}

std::optional<GameRow> GameStore::resumable() {
    const std::vector<GameRow> rows = paused();
    const auto free = std::ranges::find_if(rows, [this](const GameRow& row) { return lock(row.token) != nullptr; });
    return free == rows.end() ? std::nullopt : std::optional(*free);
}

Replay GameStore::replayOf(const GameRow& row) {
    const auto inThisGame = [&](const Diagnostic& fault) {
        const Diagnostic game{"fault.database.game_of", {dateText(row.metadata.playedAt)}};
        return InputError(fault.in(game).at({utf8(Database::fileIn(folder_))}));
    };
    std::string bytes;
    use([&](GameTables& tables) { bytes = tables.replayOf(row.token); });
    const std::shared_ptr<const Pending> own = waiting(row.token);
    const bool inMemory = own && own->replay;
    if (!inMemory && bytes.empty()) {
        throw inThisGame({"fault.database.no_replay"});
    }
    Replay replay;
    try {
        replay = inMemory ? *own->replay : decodeReplay(bytes, "");
    } catch (const InputError& error) {
        throw inThisGame(error.diagnostic());
    }
    replay.metadata.player = printable(row.metadata.player, longestPlayerName);
    return replay;
}

bool GameStore::flushPatiently() {
    const auto flushAll = [this] {
        const std::scoped_lock lock(databaseMutex_);
        // Each attempt waits a tenth of a second.
        for (int tries = 0; tries < 30 && !flush() && busy_; ++tries) {
        }
    };
    if (!std::exchange(awaitingRepair_, false)) {
        maintenance_.allowRetry();
        flushAll();
    }
    if (!waiting().empty()) {
        awaitingRepair_ = maintenance_.progress().has_value();
        if (awaitingRepair_) {
            return false;
        }
        flushAll();
    }
    maintenance_.finishBackup();
    return true;
}

Problems GameStore::takeProblems() {
    const std::scoped_lock lock(queueMutex_);
    return std::exchange(problems_, {});
}

std::deque<std::shared_ptr<const GameStore::Pending>> GameStore::waiting() {
    const std::scoped_lock lock(queueMutex_);
    return queue_;
}

std::shared_ptr<const GameStore::Pending> GameStore::waiting(std::int64_t token) {
    const std::scoped_lock lock(queueMutex_);
    const auto found =
        std::ranges::find_if(queue_, [token](const auto& pending) { return pending->row.token == token; });
    return found == queue_.end() ? nullptr : *found;
}

void GameStore::keepWriting(const std::stop_token& stop) {
    std::unique_lock lock(queueMutex_);
    while (queued_.wait(lock, stop, [this] { return !queue_.empty(); })) {
        lock.unlock();
        std::unique_lock databaseLock(databaseMutex_);
        const bool written = flush();
        databaseLock.unlock();
        lock.lock();
        if (!written) {
            queued_.wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
        }
        // A game may have been queued since the write, so a stop ends the loop here only if writing fails.
        if (!written && stop.stop_requested()) {
            return;
        }
    }
}

bool GameStore::flush() {
    for (;;) {
        std::unique_lock lock(queueMutex_);
        if (queue_.empty()) {
            return true;
        }
        const std::shared_ptr<const Pending> next = queue_.front();
        lock.unlock();
        if (!attempt([&next](GameTables& tables) {
                if (next->replay) {
                    tables.put(next->row, encodeReplay(*next->replay));
                } else {
                    tables.remove(next->row.token);
                }
            })) {
            maintenance_.onGameWaiting();
            return false;
        }
        const bool inPlay = next->replay && next->row.state == RowState::Paused;
        maintenance_.onChange(inPlay ? Maintenance::Change::InPlay : Maintenance::Change::Final);
        lock.lock();
        std::erase(queue_, next);
    }
}

bool GameStore::attempt(const std::function<void(GameTables&)>& work) {
    if (maintenance_.barsDatabase()) {
        busy_ = false;
        return false;
    }
    const std::shared_ptr<const GameLock> fileLock =
        GameLock::take(folder_, GameLock::databaseToken, GameLock::Access::Shared);
    if (!fileLock) {
        // Another window is replacing the file. Callers expect a try at a busy database to take this long.
        std::this_thread::sleep_for(Millis(100));
        busy_ = true;
        return false;
    }
    Problems found;
    const bool done = database_.use(found, [&](SqlConnection& sql) {
        GameTables tables(sql);
        if (const std::optional<Database::Opening> opening = database_.takeOpening()) {
            maintenance_.onOpened(tables, opening == Database::Opening::Created);
        }
        work(tables);
    });
    // On Windows a file that is left open can't be replaced by a repair in another window.
    database_.release();
    if (database_.foundDamage() && maintenance_.onDamage()) {
        found.clear();
    }
    busy_ = !found.empty() && found.back().kind == Problem::Kind::Busy;
    // Another copy of the game blocks the database for a moment with each of its saves, so only a long
    // wait is reported.
    failures_ = done ? 0 : failures_ + 1;
    const std::scoped_lock lock(queueMutex_);
    for (const Problem& problem : found) {
        if (std::ranges::count(problems_, problem) == 0 &&
            (problem.kind != Problem::Kind::Busy || failures_ >= failuresOfALongWait)) {
            problems_.push_back(problem);
        }
    }
    return done;
}

} // namespace deepwell::inline storage
