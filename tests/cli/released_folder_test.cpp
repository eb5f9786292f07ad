#include "replay/replay_file.h"
#include "storage/game_list.h"
#include "support/cli_driver.h"

namespace deepwell {
namespace {

/// A player's folder as version 1.0.0 left it, beside what that version's console tool printed for it.
class AFolderOfVersion100 : public CliDriver {
protected:
    AFolderOfVersion100() { std::filesystem::copy(sample_, folder.path()); }

    [[nodiscard]] Json printedThen(const std::string& name) const {
        return Json::parse(readFile(sample_ / name, 1 << 20));
    }

    /// A later version may add fields, but each of the old ones must have its old value.
    static void expectSameFields(const Json& then, const Json& now) {
        for (const Json& change : Json::diff(then, now)) {
            const std::string path = change["path"];
            EXPECT_TRUE(change["op"] == "add" && path.back() != '-') << change;
        }
    }

private:
    Path sample_ = samplesFolder() / "folder-1.0.0";
};

TEST_F(AFolderOfVersion100, ListsTheSameGamesAndRecords) {
    expectSameFields(printedThen("scores.json"), run("scores --json").json());
}

TEST_F(AFolderOfVersion100, IsNotUpgradedByListingItsGames) {
    const std::string before = folder.read("deepwell.db");
    EXPECT_EQ(run("scores").status, 0);
    EXPECT_TRUE(folder.read("deepwell.db") == before);
}

TEST_F(AFolderOfVersion100, GetsItsFiguresFromItsReplays) {
    const Json games = run("scores --json").json()["games"];
    EXPECT_EQ(games.size(), 8U);
    for (const Json& game : games) {
        EXPECT_GT(game["keys_per_piece"].get<double>(), 0) << game;
    }
    EXPECT_THAT(run("scores --csv").out, HasSubstr(",id,pieces_per_second,"));
    EXPECT_THAT(run("scores --csv --brief").out, HasSubstr(",id\n"));
}

TEST_F(AFolderOfVersion100, PlaysEachReplayToTheSameResult) {
    GameStore store(folder.path());
    GameList games(store);
    games.refresh();
    Json results = Json::array();
    for (const GameRow& row : games.latest({}, 100)) {
        const Path file = folder.path() / "game.dwr";
        writeReplay(file, store.replayOf(row));
        results.push_back(run("verify --json", {utf8(file)}).json());
    }
    EXPECT_EQ(results.size(), 8U);
    expectSameFields(printedThen("verify.json"), results);
}

} // namespace
} // namespace deepwell
