#include "replay/replay_file.h"
#include "support/app_driver.h"
#include "support/full_disk.h"
#include "support/recordings.h"
#include "support/stored_games.h"
#include "view/well_view.h"

namespace deepwell {
namespace {

class Saving : public AppDriver {
protected:
    void quitAndOpenHistory() {
        app->handle(CloseRequested{});
        launch.mode.reset();
        launch.replay.clear();
        open();
        click("History");
    }

    /// Leaves one paused game, and returns the lock on it that another window would hold.
    std::shared_ptr<const GameLock> pausedElsewhere() {
        openClassic();
        hit(Key::Space);
        app->handle(CloseRequested{});
        app.reset();
        return GameLock::take(folder.path(), SqlConnection(file).number("SELECT token FROM games"));
    }

    Path file = Database::fileIn(folder.path());
};

TEST_F(Saving, OnAFullDiskAGameIsListedAsNotSavedUntilThereIsRoom) {
    storeGames(folder.path(), 1, 2);
    openClassic();
    std::optional<FullDisk> full(2000);
    lose();
    hit(Key::Escape);
    click("History");
    const std::string whileFull = allText();
    full.reset();
    EXPECT_THAT(whileFull, AllOf(HasSubstr("Games 3 "), HasSubstr("(Not saved)")));
    passUntil([this] { return allText().find("Not saved") == std::string::npos; });
    EXPECT_EQ(gamesIn(file), 3);
}

TEST_F(Saving, WithNoUsableFolderAGameIsListedAsNotSaved) {
    launch.playerFolder = folder.write("file", "") / "folder";
    openClassic();
    lose();
    hit(Key::Escape);
    click("History");
    EXPECT_THAT(allText(), HasSubstr("(Not saved)"));
}

TEST_F(Saving, TheTitleOffersAGameOnceTheOtherWindowHasClosed) {
    auto gameLock = pausedElsewhere();
    open();
    hit(Key::Down, 5);
    EXPECT_FALSE(shows("Continue"));
    gameLock.reset();
    pass(1s);
    EXPECT_TRUE(shows("Continue"));
    hit(Key::Enter);
    EXPECT_TRUE(shows("All games"));
}

TEST_F(Saving, TheRefusalGoesOnceTheOtherWindowHasClosed) {
    auto gameLock = pausedElsewhere();
    open();
    clickThrough({"History", "Continue"});
    EXPECT_THAT(allText(), HasSubstr("open in another window"));
    gameLock.reset();
    click("Continue");
    EXPECT_TRUE(shows("Resume"));
    EXPECT_THAT(allText(), Not(HasSubstr("another window")));
}

TEST_F(Saving, AGameThatTheOtherWindowFinishedIsNoLongerCalledOpenOrPaused) {
    pausedElsewhere();
    open();
    click("History");
    SqlConnection(file).script("PRAGMA busy_timeout = 60000; UPDATE games SET state = 1");
    click("Continue");
    EXPECT_THAT(allText(), AllOf(HasSubstr("was ended"), Not(HasSubstr("is open")), Not(HasSubstr("Paused"))));
}

TEST_F(Saving, OfATakenOverGameOnlyThePlayersPartCountsAlsoAfterItIsContinued) {
    openReplay(humanLikeGame(20s));
    type({Key::End, Key::Left, Key::T, Key::Space});
    quitAndOpenHistory();
    EXPECT_THAT(allText(), HasSubstr("Games 1   Lines 1   Pieces 1 Time played 0:00:00"));
    click("Continue");
    type({Key::Enter, Key::Enter, Key::Space});
    quitAndOpenHistory();
    EXPECT_THAT(allText(), HasSubstr("Games 1   Lines 2   Pieces 2 Time played 0:00:00"));
}

TEST_F(Saving, AGameLeftWithNoPieceDownIsNotKept) {
    openClassic();
    pass(3s);
    type({Key::Left, Key::P});
    quitAndOpenHistory();
    EXPECT_TRUE(shows("No games here yet"));

    openReplay(humanLikeGame(20s));
    type({Key::End, Key::Left, Key::T, Key::Left});
    pass(1100ms);
    quitAndOpenHistory();
    EXPECT_TRUE(shows("No games here yet"));
}

TEST_F(Saving, ABoardPaintedInPracticeIsKept) {
    openGame("modern", "practice");
    clickAt({275, 580});
    quitAndOpenHistory();
    EXPECT_TRUE(shows("Modern · Practice"));
}

TEST_F(Saving, AGameThatIsSlowedHalfwayAndTheNextOneFaceTheRecordOfThatSpeed) {
    const auto playFor = [this](int rows) {
        hit(Key::Space, rows);
        for (int piece = 0; piece < 12; ++piece) {
            type({Key::Up, Key::Space});
        }
        pass(1s);
    };
    folder.write("settings.toml", "game_speed = 50");
    openRules(endlessBars);
    playFor(5);
    app->handle(CloseRequested{});
    for (const bool restarted : {false, true}) {
        app.reset();
        folder.write("settings.toml", "game_speed = 100");
        open();
        hit(Key::P);
        clickThrough({"Settings", "Accessibility", "Game speed"});
        hit(Key::Left, 10);
        clickThrough({"Back", "Resume"});
        hit(Key::Enter);
        if (restarted) {
            down(Key::R);
            pass(600ms);
            up(Key::R);
        }
        playFor(restarted ? 3 : 2);
        EXPECT_TRUE(shows("Game Over") && shows("50% speed"));
        EXPECT_FALSE(shows("New record"));
    }
}

TEST(DrawingAWell, GarbageIsNotDrawnAboveASmallWell) {
    const Ruleset ruleset =
        Catalogue(installFolder()).load("modern", parseToml("width = 4\nheight = 4", "small").children);
    Well well = ruleset.rules->emptyWell();
    for (int row = 0; row < 12; ++row) {
        well.set({0, row}, greyCell);
    }
    const WellLayout layout(ruleset, {110, 50, 270, 506});
    FakeCanvas canvas;
    drawStillWell(canvas, Game({.rules = ruleset.rules, .mode = {.start = {.board = well}}}),
                  {ruleset.look, layout, {}});
    // Two rows above the rim belong to the well, since pieces enter there.
    EXPECT_EQ(std::ranges::count(canvas.tiles, greyCell, &std::pair<Rect, Colour>::second), 6);
    for (const auto& [area, colour] : canvas.tiles) {
        EXPECT_GE(area.y, layout.whole.y);
    }
}

} // namespace
} // namespace deepwell
