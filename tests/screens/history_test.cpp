#include "replay/playback.h"
#include "replay/replay_file.h"
#include "support/app_driver.h"
#include "support/recordings.h"
#include "ui/page.h"

namespace deepwell {
namespace {

class KeepingGames : public AppDriver {
protected:
    void playAndLose() {
        openClassic();
        pass(700ms);
        hit(Key::Left);
        lose();
        hit(Key::Escape);
    }

    void quitAndOpen() {
        app->handle(CloseRequested{});
        launch.mode.reset();
        open();
    }
};

TEST_F(KeepingGames, ContinueBringsBackTheGamePausedAndExactlyAsItWas) {
    openClassic();
    type({Key::Left, Key::Space, Key::Up});
    pass(1234ms);
    const std::vector<Point> before = tilesInWell();
    quitAndOpen();
    click("Continue");
    EXPECT_TRUE(shows("Paused"));
    hit(Key::Enter);
    passCount();
    pass(265ms);
    EXPECT_EQ(tilesInWell(), before);
    pass(1ms);
    EXPECT_NE(tilesInWell(), before);
    lose();
    hit(Key::Escape);
    EXPECT_FALSE(shows("Continue"));
}

TEST_F(KeepingGames, AReplayOutlastsChangesToItsRulesAndIgnoresEveryKey) {
    openRules("extends = 'modern'");
    down(Key::Left);
    pass(300ms);
    up(Key::Left);
    lose();

    folder.write("mine.toml", "width = 5");
    folder.write("settings.toml", "das = 0\narr = 0");
    quitAndOpen();
    clickThrough({"History", "Watch"});
    Random random(1, Stream::Cosmetic);
    for (int count = 0; count < 100; ++count, pass(20ms)) {
        hit(std::array{Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::Z, Key::C}[random.below(7)]);
    }
    type({Key::End, Key::E});
    const Replay exported = readReplay(filesIn(folder.path() / "replays", ".dwr").at(0));
    EXPECT_EQ(exported.setup.seats.front().handling, Handling());
    EXPECT_EQ(verified(exported).game().ending(), Ending::ToppedOut);
    const std::vector<Point> afterKeys = tilesInWell();
    hit(Key::Escape);
    click("Watch");
    pass(60s);
    EXPECT_TRUE(shows("Game Over"));
    EXPECT_EQ(tilesInWell(), afterKeys);
}

TEST_F(KeepingGames, TheViewerRunsAtItsSpeedAndSeeksByTheMouse) {
    launch.replay = folder.write("游戏.dwr", encodeReplay(humanLikeGame(100s).replay()));
    open();
    hit(Key::Up, 9);
    pass(1s);
    EXPECT_TRUE(shows("16×") && shows("0:16"));
    clickAt({400, 534});
    EXPECT_TRUE(shows("0:50"));
    hit(Key::Escape);
    EXPECT_TRUE(shows("Play Classic"));
}

TEST_F(KeepingGames, ATakenOverGameIsMarkedAndSetsNoRecord) {
    open();
    app->handle(FileDropped{folder.write("a.DWR", encodeReplay(humanLikeGame(5s).replay()))});
    type({Key::Right, Key::Right, Key::T});
    for (int piece = 0; piece < 9; ++piece) {
        type({Key::Up, Key::Space});
    }
    EXPECT_TRUE(shows("Score 28") && shows("Taken over"));
    EXPECT_FALSE(shows("New record"));
}

TEST_F(KeepingGames, ABadFileIsRefusedWithItsCause) {
    launch.replay = folder.write("a.dwr", "DWR");
    open();
    EXPECT_THAT(desktop.logged, ElementsAre(HasSubstr("a.dwr: truncated")));
    EXPECT_TRUE(shows("Play Classic"));
}

TEST_F(KeepingGames, TheRecordGameRunsBesideTheNextOne) {
    launch.ruleset = Catalogue(installFolder()).load("classic", parseToml(endlessBars, "bars").children);
    launch.mode = modeCalled("sprint");
    open();
    pass(1600ms);
    hit(Key::Space, 30);
    pass(100ms);
    hit(Key::Space, 10);
    for (const bool restarted : {false, true}) {
        restarted ? open() : hit(Key::Enter);
        pass(1500ms);
        hit(Key::Space, 2);
        EXPECT_TRUE(shows("2 rows ahead"));
        pass(100ms);
        EXPECT_TRUE(shows("28 rows behind"));
    }
}

TEST_F(KeepingGames, ANameIsTypedInAnyScriptAndGoesOnTheNextGame) {
    playAndLose();
    clickThrough({"History", "Name"});
    EXPECT_TRUE(desktop.takingText);
    app->handle(TextEvent{"jing", true});
    hit(Key::Enter);
    app->handle(TextEvent{"=井井"});
    type({Key::Backspace, Key::M, Key::Enter});
    EXPECT_FALSE(desktop.takingText);
    playAndLose();
    click("History");
    EXPECT_EQ(std::ranges::count(look().lines, "=井"), 2);
}

TEST_F(KeepingGames, AGameIsDeletedOnlyAfterAQuestion) {
    playAndLose();
    click("History");
    type({Key::Delete, Key::Enter});
    EXPECT_TRUE(shows("Classic · Endless"));
    type({Key::PadLeft, Key::PadLeft, Key::PadA, Key::PadLeft, Key::PadA});
    EXPECT_TRUE(shows("No games here yet"));
}

TEST_F(KeepingGames, TheListIsFilteredAndTheTopTenRanked) {
    playAndLose();
    openGame("modern", "marathon");
    lose();
    hit(Key::Escape);
    clickThrough({"History", "Rules"});
    EXPECT_FALSE(shows("Modern · Marathon"));
    clickThrough({"Rules", "Show"});
    EXPECT_TRUE(shows("Top ten") && shows("1") && shows("Modern · Marathon"));
    EXPECT_FALSE(shows("Classic · Endless"));
}

TEST_F(KeepingGames, AWholeTopTenIsInSight) {
    openClassic();
    for (int game = 0; game < 10; ++game) {
        lose();
        pass(1s);
        hit(game < 9 ? Key::Enter : Key::Escape);
    }
    click("History");
    const FakeCanvas canvas = look();
    EXPECT_EQ(std::ranges::count(canvas.lines, "Classic · Endless"), 11); // One heads the chart.
}

/// Thirty games, whose scores count down from 1030 at the top of the list.
class ALongHistory : public AppDriver {
protected:
    void SetUp() override {
        Problems problems;
        Database(folder.path()).use(problems, [](SqlConnection& sql) {
            for (int game = 1; game <= 30; ++game) {
                GameTables(sql).put({.token = game,
                                     .key = {{"classic"}, "endless"},
                                     .metadata = {.playedAt = game, .hinted = true},
                                     .state = RowState::ToppedOut,
                                     .result = 1000 + game},
                                    "replay");
            }
        });
        open();
        click("History");
    }

    [[nodiscard]] int heightOf(const std::string& score) const { return look().places.at(score).y; }
};

TEST_F(ALongHistory, StaysPutUnderAClickOnItsLastRow) {
    const int before = heightOf("1021");
    click("1021");
    EXPECT_EQ(heightOf("1021"), before);
}

TEST_F(ALongHistory, ScrollsToBothEndsByItsBarAndOpensNothing) {
    const int barX = pageBody.right() - 2;
    const int top = heightOf("1030");
    const int bottom = heightOf("1021");
    clickAt({barX, top});
    clickAt({barX, bottom});
    EXPECT_EQ(heightOf("1001"), bottom);
    clickAt({barX, top});
    EXPECT_EQ(heightOf("1030"), top);
    EXPECT_THAT(allText(), Not(HasSubstr("can't be played")));
}

TEST_F(ALongHistory, StaysPutWhenAGameIsDeleted) {
    hit(Key::PageDown, 2);
    hit(Key::Up, 6);
    const int before = heightOf("1016");
    type({Key::Delete, Key::Left, Key::Enter});
    EXPECT_FALSE(shows("1016"));
    EXPECT_EQ(heightOf("1015"), before);
}

TEST_F(KeepingGames, AGameLeftInItsCountdownIsNotKept) {
    openGame("modern", "sprint");
    hit(Key::Space);
    pass(1200ms);
    quitAndOpen();
    EXPECT_FALSE(shows("Continue"));
}

TEST_F(KeepingGames, ARestartedUltraIsNoRecordToRace) {
    openGame("modern", "ultra");
    pass(1600ms);
    type({Key::Space, Key::R});
    EXPECT_FALSE(shows("Your best"));
    open();
    EXPECT_FALSE(shows("Your best"));
}

TEST_F(KeepingGames, NoGameIsCalledARecordWhileTheRecordCannotBeRead) {
    openGame("modern", "endless");
    {
        SqlConnection other(Database::fileIn(folder.path()));
        other.script("BEGIN EXCLUSIVE");
        open();
        lose();
        EXPECT_FALSE(shows("New record"));
    }
    hit(Key::Enter);
    EXPECT_FALSE(shows("Game Over"));
    hit(Key::Left, 5);
    hit(Key::Space, 3);
    lose();
    EXPECT_TRUE(shows("New record"));
}

TEST_F(KeepingGames, AllThatQualifiesAResultIsShownForTheChosenGame) {
    folder.write("settings.toml", "game_speed = 50\nplayer_name = 'Ada'");
    openClassic();
    hit(Key::Space);
    quitAndOpen();
    click("History");
    EXPECT_TRUE(shows("50% speed · Paused · Pieces 1 · 0:00 · Ada"));
}

} // namespace
} // namespace deepwell
