#include "storage/game_list.h"
#include "support/recordings.h"
#include "support/scratch_folder.h"

namespace deepwell {
namespace {

/// Games of 1, 2 and 3 lines are stored. While the database is out of reach, the second is deleted, and games of 4 and
/// 5 lines are played.
class ListedGames : public testing::Test {
protected:
    ListedGames() {
        add(1);
        const GameRow second = add(2);
        add(3);
        store.flushPatiently();
        while (!(barrier = GameLock::take(folder.path(), GameLock::databaseToken))) {
            std::this_thread::yield();
        }
        store.save(store.lock(second.token), second, nullptr);
        add(4);
        last = add(5);
        list.refresh();
    }

    GameRow add(int lines) {
        const auto gameLock = store.lockNew();
        GameRow row{
            .token = gameLock->token(), .key = key, .state = RowState::ToppedOut, .merit = lines, .lines = lines};
        store.save(gameLock, row, std::make_shared<Replay>(record({}).replay()));
        return row;
    }

    void freeTheDatabase() {
        barrier.reset();
        list.refresh();
    }

    static std::vector<int> linesOf(const std::vector<GameRow>& rows) {
        std::vector<int> lines;
        std::ranges::transform(rows, std::back_inserter(lines), &GameRow::lines);
        return lines;
    }

    ScratchFolder folder;
    GameStore store{folder.path()};
    GameList list{store};
    RecordKey key{{"classic"}, "endless"};
    std::shared_ptr<const GameLock> barrier;
    GameRow last;
};

TEST_F(ListedGames, IncludeThoseThatWaitWhileTheDatabaseIsOutOfReach) {
    EXPECT_EQ(list.unsavedCount(), 3U);
    EXPECT_TRUE(list.isUnsaved(last.token));
    EXPECT_THAT(linesOf(list.latest({}, 2)), ElementsAre(5, 4));
    EXPECT_EQ(store.best(key, 100).value().lines, 5);
    freeTheDatabase();
    EXPECT_FALSE(list.isUnsaved(last.token));
    EXPECT_THAT(linesOf(list.latest({}, 9)), ElementsAre(5, 4, 3, 1));
}

TEST_F(ListedGames, CountEachChangeOnceEvenIfItIsWrittenAfterTheRefresh) {
    barrier.reset();
    EXPECT_THAT(linesOf(list.latest({}, 2, 1)), ElementsAre(4, 3));
    EXPECT_THAT(list.latest({.mode = "sprint"}, 9), IsEmpty());
    EXPECT_THAT(linesOf(list.topTen(key.edition, key.mode)), ElementsAre(5, 4, 3, 1));
    EXPECT_EQ(sumOf(list.totals(), {}).games, 4);
    EXPECT_EQ(sumOf(list.totals(), {}).lines, 13);
}

TEST_F(ListedGames, KeepANameThatWasGivenWhileTheyWaited) {
    store.rename(last.token, "Mei");
    freeTheDatabase();
    EXPECT_EQ(list.latest({}, 1).at(0).metadata.player, "Mei");
}

} // namespace
} // namespace deepwell
