#include "core/random.h"
#include "storage/repair.h"
#include "storage/schema.h"
#include "support/full_disk.h"
#include "support/scratch_folder.h"
#include "support/stored_games.h"

namespace deepwell {
namespace {

constexpr int gamesStored = 300;
constexpr std::size_t pageSize = 4096;

class Salvage : public testing::Test {
protected:
    void SetUp() override {
        storeGames(folder.path(), 1, gamesStored);
        whole = folder.read("deepwell.db");
    }

    struct Found {
        int games = 0;
        int replays = 0;
        int paused = 0;

        bool operator==(const Found&) const = default;
    };

    /// Puts these bytes in the database's place, repairs it with no backup, and reads all that there is.
    Found readingFrom(const std::string& bytes) {
        folder.write("deepwell.db", bytes);
        return reading();
    }

    Found reading() {
        repaired = repairDatabase(folder.path(), {}, [](RepairProgress) {});
        Found found;
        EXPECT_TRUE(Database(folder.path()).use(problems, [&found](SqlConnection& sql) {
            GameTables tables(sql);
            found = {};
            for (const GameRow& row : tables.latest({}, gamesStored)) {
                found.games += row.score == row.token ? 1 : 0;
                found.replays += tables.replayOf(row.token) == replayFor(row.token) ? 1 : 0;
                found.paused += row.state == RowState::Paused ? 1 : 0;
            }
        }));
        return found;
    }

    [[nodiscard]] std::string withBadIndex() const { return withPageZeroed(rootOf("sqlite_autoindex_games_1")); }

    [[nodiscard]] std::string withPageZeroed(std::size_t page) const {
        return std::string(whole).replace(page * pageSize, pageSize, pageSize, '\0');
    }

    [[nodiscard]] std::size_t rootOf(const std::string& table) const {
        SqlConnection sql(folder.path() / "deepwell.db");
        SqlRows rows = sql.query("SELECT rootpage FROM sqlite_master WHERE name = :name", {{"name", table}});
        return rows.next() ? rows.integer("rootpage") - 1 : 0;
    }

    ScratchFolder folder;
    Problems problems;
    Repaired repaired;
    std::string whole;
};

TEST_F(Salvage, KeepsEveryResultWhenAllReplaysAreLostAndOffersNoneToContinue) {
    EXPECT_EQ(readingFrom(withPageZeroed(rootOf("replays"))), (Found{gamesStored, 0, 0}));
    EXPECT_EQ(repaired.withoutReplay, gamesStored);
    EXPECT_TRUE(folder.read("deepwell.db.damaged-1").find(replayFor(gamesStored)) != std::string::npos);
}

TEST_F(Salvage, LosesNothingToABadIndex) {
    EXPECT_EQ(readingFrom(withBadIndex()), (Found{gamesStored, gamesStored, gamesStored / 10}));
    EXPECT_EQ(repaired.damagedFile.filename(), "deepwell.db.damaged-1");
}

TEST_F(Salvage, LosesNothingToABadFirstPage) {
    for (const std::string& damaged : {"X" + whole.substr(1), withPageZeroed(0)}) {
        EXPECT_EQ(readingFrom(damaged), (Found{gamesStored, gamesStored, gamesStored / 10}));
        EXPECT_EQ(repaired.games, gamesStored);
    }
    EXPECT_TRUE(folder.read("deepwell.db.damaged-2") == withPageZeroed(0));
    EXPECT_THAT(filesIn(folder.path(), ".new"), testing::IsEmpty());
}

TEST_F(Salvage, LosesNoLaterGameToAWrongId) {
    std::string damaged = withBadIndex();
    // A game's cell has its id and then the size of its header, and 200 is written as 0x81 0x48.
    const std::size_t id = damaged.find("\x81\x48\x16");
    ASSERT_NE(id, std::string::npos);
    damaged[id] = '\xC1';
    EXPECT_EQ(readingFrom(damaged).games, gamesStored);
}

TEST_F(Salvage, ThatFindsNoRoomLeavesTheFileInPlaceAndIsTriedAgain) {
    folder.write("deepwell.db", withBadIndex());
    std::optional<FullDisk> full(whole.size() / 2);
    EXPECT_THROW(reading(), SqlError);
    full.reset();
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "deepwell.db.damaged-1"));
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "deepwell.db.new"));
    EXPECT_EQ(reading().replays, gamesStored);
}

TEST_F(Salvage, ReportsItsProgressAndLeavesTheFileInPlaceWhenItIsStopped) {
    const std::string damaged = withBadIndex();
    folder.write("deepwell.db", damaged);
    std::stop_source stop;
    RepairProgress last;
    const auto stopHalfway = [&](RepairProgress progress) {
        last = progress;
        if (progress.gamesRead == gamesStored / 2) {
            stop.request_stop();
        }
    };
    EXPECT_THROW(repairDatabase(folder.path(), stop.get_token(), stopHalfway), DiagnosticError);
    EXPECT_EQ(last.share, 0.5);
    EXPECT_TRUE(folder.read("deepwell.db") == damaged);
}

TEST_F(Salvage, IsFollowedByACopyThatHadTheOldFileOpen) {
    folder.write("deepwell.db", withBadIndex());
    Database other(folder.path());
    std::int64_t games = 0;
    const auto count = [&games](SqlConnection& sql) { games = sql.number("SELECT games FROM totals"); };
    other.use(problems, count);
    reading();
    Database(folder.path()).use(problems, [](SqlConnection& sql) { GameTables(sql).remove(1); });
    other.use(problems, count);
    EXPECT_EQ(games, gamesStored - 1);
}

TEST_F(Salvage, LosesOnlyWhatStoodOnABadPage) {
    // A page holds under 150 games, or 8 replays. The first page and the roots lead to all the others.
    const std::array roots{rootOf("games"), rootOf("replays")};
    int leastFound = gamesStored;
    for (std::size_t page = 1; page < 30; ++page) {
        if (std::ranges::count(roots, page) == 0) {
            const Found found = readingFrom(withPageZeroed(page));
            EXPECT_GT(found.games, gamesStored - 150) << page;
            EXPECT_GE(found.replays, found.games - 8) << page;
            leastFound = std::min(leastFound, found.games);
        }
    }
    EXPECT_LT(leastFound, gamesStored);
}

TEST_F(Salvage, ReadsWhatIsLeftOfAFileThatWasCutShort) {
    EXPECT_GT(readingFrom(whole.substr(0, whole.size() * 3 / 4)).replays, gamesStored / 4);
}

TEST_F(Salvage, EndsWithAUsableDatabaseWhateverTheDamage) {
    Random random(1, Stream::Cosmetic);
    for (int round = 0; round < 8; ++round) {
        std::string damaged = whole;
        for (int count = 0; count < 40; ++count) {
            // The start of a page says where all in it lies.
            damaged[(1 + random.below(static_cast<int>(whole.size() / pageSize) - 1)) * pageSize + random.below(40)] =
                static_cast<char>(random.below(256));
        }
        readingFrom(damaged);
        SqlConnection sql(Database::fileIn(folder.path()));
        EXPECT_TRUE(isSound(sql)) << round;
    }
}

} // namespace
} // namespace deepwell
