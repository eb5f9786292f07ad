#include "storage/game_store.h"
#include "storage/player_folder.h"
#include "support/games.h"
#include "support/scratch_folder.h"

#include <set>

namespace deepwell {
namespace {

class StoredGames : public testing::Test {
protected:
    [[nodiscard]] FinishedGame scoring(int score) const {
        return {.key = key, .tally = {.score = score}, .merit = score};
    }
    std::optional<std::int64_t> bestAfterRestart() { return GameStore(folder.path()).bestMerit(key, problems); }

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
    EXPECT_EQ(store.bestMerit({key.ruleset, 1}, problems), std::nullopt);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(StoredGames, TheSampleOfVersion1Opens) {
    std::filesystem::copy_file(samplesFolder() / "deepwell-1.db", file);
    const Ruleset classic = Catalogue(installFolder()).load("classic");
    EXPECT_EQ(store.bestMerit(recordKeyOf({classic}, 0), problems), 42);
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
    EXPECT_EQ(store.bestMerit(key, problems), 28);
    other.script("COMMIT");
    store.flush(problems);
    EXPECT_EQ(other.number("SELECT count(*) FROM games"), 2);
}

TEST_F(StoredGames, ADatabaseFromANewerVersionIsLeftUntouched) {
    SqlConnection(file).script("PRAGMA user_version = 99");
    const std::string before = folder.read("deepwell.db");
    store.add(scoring(14), problems);
    EXPECT_EQ(problems.at(0).kind, Problem::Kind::NewerVersion);
    EXPECT_EQ(store.bestMerit(key, problems), 14);
    EXPECT_EQ(folder.read("deepwell.db"), before);
}

TEST_F(StoredGames, WithNoUsableFolderTheyLastForTheRun) {
    GameStore homeless(preparePlayerFolder(folder.write("file", "") / "folder", problems));
    EXPECT_EQ(problems.at(0).kind, Problem::Kind::NotSaving);
    homeless.add(scoring(14), problems);
    EXPECT_EQ(homeless.bestMerit(key, problems), 14);
}

TEST(RecordKeys, DifferByRulesetModeStartAndTheDayOfADailyGame) {
    const Catalogue catalogue(installFolder());
    const Ruleset campus = catalogue.load("campus");
    constexpr std::int64_t day = 86'400;
    const std::set keys{recordKeyOf({campus}, 0), recordKeyOf({catalogue.load("lcd")}, 0),
                        recordKeyOf({startingAt(campus, "hard")}, 0), recordKeyOf({campus, modeCalled("daily")}, 0),
                        recordKeyOf({campus, modeCalled("daily")}, day)};
    EXPECT_EQ(keys.size(), 5U);
    EXPECT_TRUE(keys.contains(recordKeyOf({campus}, day)));
    EXPECT_TRUE(keys.contains(recordKeyOf({campus, modeCalled("daily")}, day - 1)));
}

} // namespace
} // namespace deepwell
