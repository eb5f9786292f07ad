#include "replay/replay_file.h"
#include "storage/game_store.h"
#include "storage/player_folder.h"
#include "support/full_disk.h"
#include "support/recordings.h"
#include "support/scratch_folder.h"

namespace deepwell {
namespace {

class StoredGames : public testing::Test {
protected:
    /// Stores a game of that many rows, at 14 points each, and waits for it to be written.
    GameRow add(GameStore& into, int rows, RowState state = RowState::ToppedOut, const ReplayMetadata& metadata = {}) {
        Recording recording = record({.set = endlessBars});
        for (recording.metadata() = metadata; rows > 0; --rows) {
            tap(recording, Action::HardDrop);
        }
        const auto gameLock = into.lockNew();
        GameRow row = rowOf(gameLock->token(), recording.replay(), recording.match(), state != RowState::Paused);
        row.key = key;
        row.state = state;
        into.save(gameLock, row, std::make_shared<Replay>(recording.replay()));
        into.use([](GameTables&) {});
        return row;
    }

    std::optional<std::int64_t> bestIn(GameStore& place, int speed = 100) const {
        const std::optional<GameRow> best = place.best(key, speed);
        return best ? best->result : std::nullopt;
    }

    std::optional<std::int64_t> bestAfterRestart() {
        GameStore restarted(folder.path());
        return bestIn(restarted);
    }

    ScratchFolder folder;
    Path file = folder.path() / "deepwell.db";
    GameStore store{folder.path()};
    RecordKey key{{"'); DROP TABLE games; --", -0x7EDCBA9876543210}, "endless"};
};

TEST_F(StoredGames, TheBestSurvivesARestartWithItsReplay) {
    add(store, 2);
    add(store, 1);
    EXPECT_EQ(bestAfterRestart(), 28);
    EXPECT_EQ(store.replayOf(*store.best(key, 100)).outcome.lines, 2);
    EXPECT_FALSE(store.best({{key.edition.ruleset, 1}, "endless"}, 100));
    EXPECT_THAT(store.takeProblems(), IsEmpty());
}

TEST_F(StoredGames, ASlowedGameCountsOnlyAtItsSpeedAndATakenOverOrPausedOneNot) {
    add(store, 4, RowState::Paused);
    add(store, 1);
    add(store, 2, RowState::ToppedOut, {.speed = 50});
    add(store, 3, RowState::ToppedOut, {.takenOver = true});
    EXPECT_EQ(bestIn(store), 14);
    EXPECT_EQ(bestIn(store, 50), 28);
}

TEST_F(StoredGames, TotalsAndTheTopTenFollowAddingAndDeleting) {
    GameRow last;
    for (int rows = 1; rows <= 12; ++rows) {
        last = add(store, rows);
    }
    EXPECT_TRUE(store.use([&](GameTables& tables) {
        tables.remove(last.token);
        EXPECT_EQ(sumOf(tables.totals(), {}).lines, 66);
        EXPECT_EQ(sumOf(tables.totals(), {.mode = "sprint"}).games, 0);
        EXPECT_EQ(tables.topTen(key.edition, key.mode).back().lines, 2);
        EXPECT_EQ(tables.latest({}, 3, 1).at(0).lines, 10);
    }));
    EXPECT_EQ(SqlConnection(file).number("SELECT count(*) FROM replays"), 11);
}

TEST_F(StoredGames, AreReadPageByPageWithNoneLeftOut) {
    for (int rows = 1; rows <= 3; ++rows) {
        add(store, rows);
    }
    EXPECT_TRUE(store.use([](GameTables& tables) {
        std::int64_t end = 99;
        EXPECT_THAT(tables.latestBefore({}, 2, end),
                    ElementsAre(testing::Field(&GameRow::lines, 3), testing::Field(&GameRow::lines, 2)));
        EXPECT_THAT(tables.latestBefore({}, 2, end), ElementsAre(testing::Field(&GameRow::lines, 1)));
    }));
}

TEST_F(StoredGames, MergedProgressKeepsTheBetterOfEachFigure) {
    EXPECT_TRUE(store.use([](GameTables& tables) {
        tables.mergeProgress({.ruleset = "stage", .stars = 3, .losses = 1});
        tables.mergeProgress({.ruleset = "stage", .stars = 1, .losses = 4, .onDay = true});
        EXPECT_THAT(tables.progress(), ElementsAre(testing::FieldsAre("stage", 0, 3, 4, true)));
    }));
}

TEST_F(StoredGames, ARenamedGameHasItsNameOnItsReplayToo) {
    const GameRow row = add(store, 1);
    store.use([&row](GameTables& tables) { tables.rename(row.token, "井'; --"); });
    EXPECT_EQ(store.replayOf(store.find(row.token).value()).metadata.player, "井'; --");
}

TEST_F(StoredGames, AResultIsShownAsPointsATimeOrRounds) {
    EXPECT_EQ(resultText(add(store, 1)), "14");
    EXPECT_EQ(resultText(GameRow{.key = {.mode = "sprint"}, .result = 61'005}), "1:01.005");
    EXPECT_EQ(resultText(GameRow{.key = {.mode = "versus"}, .roundsWon = 2, .roundsLost = 1}), "2 : 1");
}

TEST_F(StoredGames, TheSampleOfVersion1Opens) {
    std::filesystem::copy_file(samplesFolder() / "deepwell-1.db", file);
    const Ruleset classic = Catalogue(installFolder()).load("classic");
    EXPECT_EQ(store.replayOf(store.best(recordKeyOf(classic, {}), 100).value()).outcome.score, 14);
    EXPECT_EQ(store.replayOf(store.resumable().value()).ruleset.id, "modern");
    EXPECT_THAT(store.takeProblems(), IsEmpty());
}

TEST_F(StoredGames, TwoCopiesLoseNoGameAndNeverResumeTheSameOne) {
    GameStore other(folder.path());
    const auto addMany = [this](GameStore& into) {
        for (int count = 0; count < 20; ++count) {
            add(into, 1);
        }
        into.flushPatiently();
    };
    std::jthread second(addMany, std::ref(other));
    addMany(store);
    second.join();
    const GameRow paused = add(store, 1, RowState::Paused);
    EXPECT_EQ(SqlConnection(file).number("SELECT count(*) FROM games"), 41);

    auto gameLock = other.lock(other.resumable().value().token);
    EXPECT_FALSE(store.resumable() || store.lock(paused.token));
    gameLock.reset();
    EXPECT_TRUE(store.resumable());
}

TEST_F(StoredGames, APausedGameWithNoPieceDownHidesNoOther) {
    const GameRow empty = add(store, 0, RowState::Paused, {.playedAt = 2});
    EXPECT_EQ(store.resumable().value().token, empty.token);
    const GameRow begun = add(store, 1, RowState::Paused, {.playedAt = 1});
    EXPECT_EQ(store.resumable().value().token, begun.token);
}

TEST_F(StoredGames, TheGamePlayedLastIsContinuedEvenIfTheClockWasSetBack) {
    for (int game = 0; game < 20; ++game) {
        const GameRow last = add(store, 1, RowState::Paused, {.playedAt = 1000 - game});
        EXPECT_EQ(store.resumable().value().token, last.token);
    }
}

TEST_F(StoredGames, AFolderInThePlaceOfTheDatabaseIsReportedWithWhatToDo) {
    std::filesystem::create_directory(file);
    add(store, 1);
    EXPECT_THAT(inEnglish(store.takeProblems().at(0).detail),
                HasSubstr("deepwell.db: it can't be opened; check that it is a file"));
}

TEST_F(StoredGames, AFullDiskIsReportedAndHarmsNothing) {
    add(store, 1);
    std::optional<FullDisk> full(2000);
    add(store, 2);
    const std::optional<std::int64_t> storedBest = bestAfterRestart();
    full.reset();
    const Problem problem = store.takeProblems().at(0);
    EXPECT_EQ(problem.kind, Problem::Kind::NotSaving);
    EXPECT_THAT(inEnglish(problem.detail), AllOf(HasSubstr("deepwell.db: "), HasSubstr("room")));
    EXPECT_EQ(storedBest, 14);
    store.flushPatiently();
    EXPECT_EQ(bestAfterRestart(), 28);
}

TEST_F(StoredGames, ADamagedDatabaseIsKeptAndANewOneBegun) {
    folder.write("deepwell.db", std::string(5000, 'x'));
    add(store, 1);
    while (!store.flushPatiently()) {
        std::this_thread::yield();
    }
    EXPECT_EQ(store.maintenance().takeReports().at(0).kind, MaintenanceReport::Kind::Repaired);
    EXPECT_EQ(folder.read("deepwell.db.damaged-1"), std::string(5000, 'x'));
    EXPECT_EQ(bestAfterRestart(), 14);
}

TEST_F(StoredGames, AnIdleWindowDoesNotKeepTheDatabaseOpen) {
    add(store, 1);
    // Once the backup is made, its thread has closed the database too.
    store.flushPatiently();
    while (!GameLock::take(folder.path(), GameLock::maintenanceToken)) {
        std::this_thread::yield();
    }
    for (const Path& descriptor : entriesIn("/proc/self/fd")) {
        EXPECT_NE(identityOf(descriptor), identityOf(file));
    }
}

TEST_F(StoredGames, AGameWaitsWhileAnotherWindowReplacesTheFile) {
    add(store, 1);
    auto replacing = GameLock::take(folder.path(), GameLock::databaseToken);
    add(store, 2);
    EXPECT_EQ(store.unsavedCount(), 1U);
    EXPECT_EQ(SqlConnection(file).number("SELECT count(*) FROM games"), 1);
    replacing.reset();
    store.flushPatiently();
    EXPECT_EQ(bestAfterRestart(), 28);
}

TEST_F(StoredGames, ALostTableIsMadeAgainAndNotTakenForDamage) {
    add(store, 2);
    SqlConnection(file).script("DROP TABLE totals");
    add(store, 1);
    EXPECT_EQ(bestAfterRestart(), 28);
    EXPECT_THAT(store.takeProblems(), IsEmpty());
    EXPECT_EQ(SqlConnection(file).number("SELECT lines FROM totals"), 3);
}

TEST_F(StoredGames, ABusyDatabaseIsNotADamagedOne) {
    add(store, 1);
    SqlConnection other(file);
    other.script("BEGIN EXCLUSIVE");
    add(store, 2);
    EXPECT_EQ(store.replayOf(store.best(key, 100).value()).outcome.score, 28);
    EXPECT_EQ(store.takeProblems().at(0).kind, Problem::Kind::Busy);
    other.script("COMMIT");
    store.flushPatiently();
    EXPECT_EQ(other.number("SELECT count(*) FROM games"), 2);
}

TEST_F(StoredGames, ADatabaseFromANewerVersionIsLeftUntouched) {
    SqlConnection(file).script("PRAGMA user_version = 99");
    const std::string before = folder.read("deepwell.db");
    add(store, 1);
    EXPECT_EQ(store.takeProblems().at(0).kind, Problem::Kind::NewerVersion);
    EXPECT_EQ(bestIn(store), 14);
    EXPECT_EQ(folder.read("deepwell.db"), before);
}

TEST_F(StoredGames, WithNoUsableFolderTheyLastForTheRun) {
    Problems problems;
    GameStore homeless(preparePlayerFolder(folder.write("file", "") / "folder", problems));
    EXPECT_EQ(problems.at(0).kind, Problem::Kind::NotSaving);
    add(homeless, 1);
    EXPECT_EQ(bestIn(homeless), 14);
}

TEST(RecordKeys, DifferByRulesetModeStartAndTheDayOfADailyGame) {
    const Catalogue catalogue(installFolder());
    const Ruleset campus = catalogue.load("campus");
    const auto keyOf = [](const GameChoice& choice, std::int64_t time) {
        return recordKeyOf(choice.ruleset, choice.setup(time, time));
    };
    constexpr std::int64_t day = 86'400;
    const std::set keys{keyOf({campus}, 0), keyOf({catalogue.load("lcd")}, 0), keyOf({startingAt(campus, "hard")}, 0),
                        keyOf({campus, modeCalled("daily")}, 0), keyOf({campus, modeCalled("daily")}, day)};
    EXPECT_EQ(keys.size(), 5U);
    EXPECT_TRUE(keys.contains(keyOf({campus}, day)));
    EXPECT_TRUE(keys.contains(keyOf({campus, modeCalled("daily")}, day - 1)));
}

TEST(RecordKeys, KeepAStartLevelThatTheMenuDoesNotChoose) {
    const Catalogue catalogue(installFolder());
    const Ruleset faster = catalogue.load("campus", parseToml("start_level = 30", "mine").children);
    EXPECT_NE(recordKeyOf(faster, {}), recordKeyOf(catalogue.load("campus"), {}));
}

TEST(RecordKeys, OfAWellWidenedForTwoNameTheSameEditionAlsoAfterSaving) {
    const Ruleset modern = Catalogue(installFolder()).load("modern");
    const GameChoice shared{widenedForTwo(modern), togetherMode()};
    const Replay replay = decodeReplay(encodeReplay(Recording(shared.ruleset, shared.setup(0, 0)).replay()), "shared");
    EXPECT_EQ(replay.setup.rules->width, 14);
    EXPECT_EQ(recordKeyOf(replay.ruleset, replay.setup).edition, recordKeyOf(modern, {}).edition);
}

} // namespace
} // namespace deepwell
