#include "storage/game_store.h"
#include "storage/player_folder.h"
#include "support/games.h"
#include "support/scratch_folder.h"

namespace deepwell {
namespace {

class StoredGames : public testing::Test {
protected:
    [[nodiscard]] FinishedGame scoring(int score) const { return {.key = key, .tally = {.score = score}}; }
    std::int64_t bestAfterRestart() { return GameStore(folder.path()).bestScore(key, problems); }

    ScratchFolder folder;
    Path file = folder.path() / "deepwell.db";
    GameStore store{folder.path()};
    RecordKey key{"'); DROP TABLE games; --", 0xFEDCBA9876543210};
    Problems problems;
};

TEST_F(StoredGames, TheBestScoreSurvivesARestartAndIsKeptPerRuleset) {
    store.add(scoring(28), problems);
    store.add(scoring(14), problems);
    EXPECT_EQ(bestAfterRestart(), 28);
    EXPECT_EQ(store.bestScore({key.ruleset, 1}, problems), 0);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(StoredGames, TheSampleOfVersion1Opens) {
    std::filesystem::copy_file(samplesFolder() / "deepwell-1.db", file);
    const Ruleset classic = Catalogue(installFolder()).load("classic");
    EXPECT_EQ(store.bestScore({classic.id, fingerprintOf(*classic.rules)}, problems), 196);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(StoredGames, ADamagedDatabaseIsKeptAndANewOneBegun) {
    folder.write("deepwell.db", std::string(5000, 'x'));
    store.add(scoring(14), problems);
    EXPECT_EQ(problems.at(0).kind, Problem::Kind::SetAside);
    EXPECT_EQ(folder.read("deepwell.db.damaged-1"), std::string(5000, 'x'));
    EXPECT_EQ(bestAfterRestart(), 14);
}

TEST_F(StoredGames, ABusyDatabaseIsNotADamagedOne) {
    store.add(scoring(14), problems);
    SqlConnection other(file);
    other.script("BEGIN EXCLUSIVE");
    store.add(scoring(28), problems);
    EXPECT_EQ(problems.at(0).kind, Problem::Kind::Busy);
    EXPECT_EQ(store.bestScore(key, problems), 28);
    other.script("COMMIT");
    store.flush(problems);
    EXPECT_EQ(other.number("SELECT count(*) FROM games"), 2);
}

TEST_F(StoredGames, ADatabaseFromANewerVersionIsLeftUntouched) {
    SqlConnection(file).script("PRAGMA user_version = 99");
    const std::string before = folder.read("deepwell.db");
    store.add(scoring(14), problems);
    EXPECT_EQ(problems.at(0).kind, Problem::Kind::NewerVersion);
    EXPECT_EQ(store.bestScore(key, problems), 14);
    EXPECT_EQ(folder.read("deepwell.db"), before);
}

TEST_F(StoredGames, WithNoUsableFolderTheyLastForTheRun) {
    GameStore homeless(preparePlayerFolder(folder.write("file", "") / "folder", problems));
    EXPECT_EQ(problems.at(0).kind, Problem::Kind::NotSaving);
    homeless.add(scoring(14), problems);
    EXPECT_EQ(homeless.bestScore(key, problems), 14);
}

} // namespace
} // namespace deepwell
