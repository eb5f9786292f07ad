#include "replay/replay_file.h"
#include "storage/backup.h"
#include "storage/game_store.h"
#include "support/cli_driver.h"
#include "support/recordings.h"
#include "support/stored_games.h"

#include <sys/stat.h>

namespace deepwell {
namespace {

using ReplayCommands = CliDriver;

TEST_F(ReplayCommands, VerifyPrintsWhatSimDid) {
    const std::string file = utf8(folder.path() / "game.dwr");
    const CliRun played = run("sim --json --rules modern --set das=50 --board ####..#### --queue TI --piece O:0:4:9 "
                              "drop hold press:left 12000ms --record",
                              {file});
    EXPECT_EQ(run("verify --json", {file}).out, played.out);
    EXPECT_THAT(run("verify", {file}).out, HasSubstr("ok: modern endless"));
}

TEST_F(ReplayCommands, VerifySaysWhatQualifiesAResultAndWhichOfSeveralFilesALineIsFor) {
    const std::string file = utf8(folder.path() / "game.dwr");
    ASSERT_EQ(run("bot --rules modern --set width=6 --pieces 3 --record", {file}).status, 0);
    EXPECT_THAT(run("verify", {file}).out, HasSubstr("ok: modern endless (bot, own rules), score"));
    EXPECT_EQ(run("verify --json gone.dwr", {file}).json()["file"], file);
}

TEST_F(ReplayCommands, ScoresSaysWhyItHasFoundNoGame) {
    expectRefusal("scores --rules moden", "did you mean \"modern\"");
    EXPECT_THAT(run("scores --rules modern").errors, HasSubstr("deepwell.db: there is no such file"));
}

TEST_F(ReplayCommands, VerifyExits1ForADesyncAnd2ForABadFileAndGoesOn) {
    Replay replay = humanLikeGame(15s).replay();
    const std::string good = utf8(folder.write("good.dwr", encodeReplay(replay)));
    ++replay.checkpoints[0];
    const CliRun desync = run("verify", {utf8(folder.write("wrong.dwr", encodeReplay(replay))), good});
    EXPECT_EQ(desync.status, 1);
    EXPECT_THAT(desync.errors, HasSubstr("wrong.dwr: desync at 0:10"));
    EXPECT_THAT(desync.out, HasSubstr("good.dwr: ok"));
    expectRefusal("verify gone.dwr", "gone.dwr");
    const Path pipe = folder.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    EXPECT_THAT(run("sim --record", {utf8(pipe)}).errors, HasSubstr("not a file"));
}

TEST_F(ReplayCommands, VerifyFindsAWrongOutcomeWithOrWithoutJsonEvenInAGameOfNoLength) {
    for (Replay replay : {record({}).replay(), humanLikeGame(3s).replay()}) {
        ++replay.outcome.hash;
        const std::string file = utf8(folder.write("wrong.dwr", encodeReplay(replay)));
        const CliRun asJson = run("verify --json", {file});
        EXPECT_EQ(asJson.status, 1);
        EXPECT_EQ(asJson.out, "");
        EXPECT_EQ(asJson.errors, run("verify", {file}).errors);
    }
}

TEST_F(ReplayCommands, ScoresPrintsATableCsvOrJsonAndKeepsNamesAsText) {
    EXPECT_EQ(run("scores --json").json()["totals"]["games"], 0);
    Recording recording = humanLikeGame(3s);
    recording.metadata().player = "=1+\"井\",";
    GameStore store(folder.path());
    const auto lock = store.lockNew();
    store.save(lock, rowOf(lock->token(), recording.replay(), recording.match(), true),
               std::make_shared<Replay>(recording.replay()));
    store.flushPatiently();

    EXPECT_THAT(run("scores --csv").out, AllOf(testing::StartsWith("\xEF\xBB\xBF"
                                                                   "date,player,"),
                                               HasSubstr(",\"'=1+\"\"井\"\",\",")));
    EXPECT_EQ(run("scores --json").json()["records"][0]["top"][0]["player"], recording.metadata().player);
    const Json game = run("scores --json").json()["games"][0];
    EXPECT_EQ(game["id"], std::to_string(lock->token()));
    EXPECT_EQ(game["edition"], run("scores --json").json()["records"][0]["edition"]);
    EXPECT_EQ(run("scores --json --mode dig").json()["games"].size(), 0U);
    EXPECT_THAT(run("scores").out, AllOf(HasSubstr("Top ten"), HasSubstr("井"), HasSubstr("Games 1,")));
}

TEST_F(ReplayCommands, ScoresListsTheMarksAndKnowsARulesetWhoseFileHasGone) {
    Problems problems;
    Database(folder.path()).use(problems, [](SqlConnection& sql) {
        GameTables(sql).put({.token = 1, .key = {{"gone"}, "endless"}, .metadata = {.takenOver = true, .hinted = true}},
                            "replay");
    });
    EXPECT_EQ(run("scores --json --rules gone").json()["games"][0]["marks"], Json::array({"taken_over", "hinted"}));
    EXPECT_THAT(run("scores --csv").out, HasSubstr(",\"taken_over hinted\","));
    EXPECT_EQ(run("scores --rules gone --mode dig").status, 0);
    const std::string file = utf8(folder.write("elsewhere/Gone.toml", "extends = 'modern'"));
    EXPECT_EQ(run("scores --json --rules", {file}).json()["totals"]["games"], 1);
}

TEST_F(ReplayCommands, ScoresListsALongHistoryWholeAndInOrder) {
    storeGames(folder.path(), 1, 2500);
    for (const auto& [flags, count] : {std::pair("", 2500), {" --limit 2000", 2000}, {" --limit 1001", 1001}}) {
        const Json games = run(std::string("scores --json") + flags).json()["games"];
        ASSERT_EQ(games.size(), count);
        for (int place = 0; place < count; ++place) {
            ASSERT_EQ(games[place]["score"], 2500 - place);
        }
    }
}

TEST_F(ReplayCommands, ScoresPointsToTheBackupOfAnEmptiedDatabase) {
    storeGames(folder.path(), 1, 2);
    refreshBackup(folder.path(), {});
    folder.write("deepwell.db", "");
    EXPECT_THAT(run("scores").errors, HasSubstr("start the game, which offers their backup"));
    EXPECT_EQ(folder.read("deepwell.db"), "");
}

TEST_F(ReplayCommands, ScoresLeavesADamagedDatabaseAlone) {
    folder.write("deepwell.db", std::string(5000, 'x'));
    expectRefusal("scores", "deepwell.db: it is damaged; the game repairs it");
    EXPECT_EQ(folder.read("deepwell.db").size(), 5000U);
}

} // namespace
} // namespace deepwell
