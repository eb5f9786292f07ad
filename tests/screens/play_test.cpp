#include "support/app_driver.h"

namespace deepwell {
namespace {

using Playing = AppDriver;

/// Each drop of a bar clears a row; a turned bar piles up.
constexpr const char* barRules = "width = 4\nheight = 29\nspawn_column = 0\nclear_pause_ms = 200\n"
                                 "[pieces.I]\nshape = \"....\\n####\\n....\\n....\"";

TEST_F(Playing, BothKeySetsMoveThePiece) {
    openClassic();
    const int column = pieceColumn();
    hit(Key::Left);
    hit(Key::A);
    EXPECT_EQ(pieceColumn(), column - 2);
    hit(Key::Right);
    hit(Key::D, 2);
    EXPECT_EQ(pieceColumn(), column + 1);
    EXPECT_THAT(speaker.sounds, Contains(Sound::Move));
}

TEST_F(Playing, OfTwoKeysForOneActionTheOneStillHeldGoesOn) {
    openClassic();
    const int column = pieceColumn();
    down(Key::Left);
    down(Key::A);
    up(Key::A);
    pass(200ms);
    EXPECT_EQ(pieceColumn(), column - 3);
}

TEST_F(Playing, LosingFocusPausesAndLetsGoOfHeldKeys) {
    openClassic();
    down(Key::Right);
    const int column = pieceColumn();
    app->handle(FocusLost{});
    EXPECT_TRUE(shows("Paused"));
    hit(Key::Enter);
    passCount();
    pass(1s);
    EXPECT_FALSE(shows("Paused"));
    EXPECT_EQ(pieceColumn(), column);
    hit(Key::Right);
    EXPECT_EQ(pieceColumn(), column + 1);
}

TEST_F(Playing, AHeldDropKeyDropsOnce) {
    openClassic();
    for (int repeat = 0; repeat < 60; ++repeat) {
        down(Key::Space);
        pass(33ms);
    }
    EXPECT_EQ(tilesInWell().size(), 8U);
}

TEST_F(Playing, GameOverStaysUntilANewEnterWhichStartsAfreshWithAnotherTrack) {
    openClassic();
    down(Key::Enter);
    lose();
    down(Key::Enter);
    for (const Key key : {Key::Space, Key::Left, Key::P}) {
        hit(key);
    }
    pass(60s);
    EXPECT_TRUE(shows("Game Over"));
    hit(Key::KeypadEnter);
    EXPECT_FALSE(shows("Game Over"));
    EXPECT_EQ(tilesInWell().size(), 4U);
    ASSERT_EQ(speaker.tracks.size(), 2U);
    EXPECT_NE(speaker.tracks[0], speaker.tracks[1]);
}

TEST_F(Playing, EscapeAfterGameOverGoesToTheTitle) {
    openClassic();
    lose();
    hit(Key::Escape);
    EXPECT_TRUE(shows("Play Classic"));
}

TEST_F(Playing, TheSpeedIsTheSameOnAnyDisplay) {
    openClassic();
    pass(10s);
    const std::vector<Point> expected = tilesInWell();
    for (const int rate : {48, 60, 144, 240}) {

        openClassic();
        for (int frame = 1; frame <= 10 * rate; ++frame) {
            app->update(Millis(frame * 1000 / rate));
        }
        EXPECT_EQ(tilesInWell(), expected) << rate;
    }
}

TEST_F(Playing, AJumpOfTheClockPausesAndCountsNoTime) {
    openClassic();
    for (const Millis jump : {5000ms, Millis(2h)}) {
        pass(500ms - now % 500ms);
        const std::vector<Point> before = tilesInWell();
        app->update(now += jump);
        EXPECT_TRUE(shows("Paused"));
        hit(Key::P);
        passCount();
        pass(499ms);
        EXPECT_EQ(tilesInWell(), before);
    }
}

TEST_F(Playing, RestartNeedsHalfASecondAndKeepsTheTrack) {
    openClassic();
    hit(Key::Space);
    down(Key::R);
    pass(499ms);
    up(Key::R);
    pass(100ms);
    EXPECT_EQ(tilesInWell().size(), 8U);
    down(Key::R);
    pass(500ms);
    EXPECT_EQ(tilesInWell().size(), 4U);
    EXPECT_EQ(speaker.tracks.size(), 1U);
}

TEST_F(Playing, TheButtonsPauseResumeAndQuit) {
    openClassic();
    click("Pause");
    EXPECT_TRUE(shows("Paused"));
    click("Resume");
    EXPECT_FALSE(shows("Paused"));
    lose();
    clickThrough({"Esc for the title screen", "Quit"});
    EXPECT_TRUE(app->done());
}

TEST_F(Playing, QuitClickedInPlayGoesToTheTitleAndKeepsTheGame) {
    openClassic();
    hit(Key::Space);
    const std::vector<Point> before = tilesInWell();
    const Point quit = look().places.at("Menu");
    for (int clicks = 0; clicks < 2; ++clicks) {
        clickAt(quit);
    }
    ASSERT_FALSE(app->done());
    clickThrough({"Continue", "Resume"});
    EXPECT_EQ(tilesInWell(), before);
}

TEST_F(Playing, TheRestartKeyWorksInThePauseMenuAndOnTheResults) {
    for (const Key restart : {Key::R, Key::PadBack}) {
        openClassic();
        type({Key::Space, Key::P, restart});
        EXPECT_FALSE(shows("Paused"));
        EXPECT_EQ(tilesInWell().size(), 4U);
        lose();
        hit(restart);
        EXPECT_EQ(tilesInWell().size(), 4U);
    }
}

TEST_F(Playing, ARecordIsAnnouncedOnceAndSurvivesARestart) {
    for (const bool first : {true, false}) {
        openRules(barRules);
        hit(Key::Space);
        EXPECT_THAT(speaker.sounds, Contains(Sound::Clear1));
        for (int piece = 0; piece < 12; ++piece) {
            pass(200ms);
            hit(Key::Up);
            hit(Key::Space);
        }
        EXPECT_TRUE(shows("Score 14"));
        EXPECT_EQ(shows("New record"), first);
    }
}

TEST_F(Playing, ARecordSurvivesAGameThatIsGivenUp) {
    openRules(barRules);
    hit(Key::Space);
    hit(Key::Escape);
    click("Restart");
    app->handle(CloseRequested{});
    EXPECT_EQ(SqlConnection(folder.path() / "deepwell.db").number("SELECT merit FROM games WHERE state = 3"), 14);

    // The same score again only equals the record.
    open();
    hit(Key::Space);
    for (int piece = 0; piece < 12; ++piece) {
        pass(200ms);
        type({Key::Up, Key::Space});
    }
    EXPECT_TRUE(shows("Score 14"));
    EXPECT_FALSE(shows("New record"));
}

TEST_F(Playing, RollingFromOneTurnKeyToAnotherTurnsTwice) {
    openClassic();
    hit(Key::Up, 2);
    const std::vector<Point> twice = tilesInWell();
    openClassic();
    down(Key::Up);
    down(Key::X);
    EXPECT_EQ(tilesInWell(), twice);
}

TEST_F(Playing, SettingsAreSavedOnlyOnceTheGameRests) {
    openClassic();
    hit(Key::M);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "settings.toml"));
    hit(Key::P);
    EXPECT_THAT(folder.read("settings.toml"), HasSubstr("muted = true"));
}

TEST_F(Playing, ThePieceIsDrawnInTheTopRow) {
    openRules("[pieces.I]\nshape = '#'");
    EXPECT_THAT(look().tiles, Contains(std::pair(Rect{380, 10, 20, 20}, Colour{1})));
}

TEST_F(Playing, ARowNearTheTopIsDrawnAndCleared) {
    openRules("width = 4\nheight = 4\nspawn = 'top'\nspawn_column = 0\ntop_out = 'spawn'\n[pieces.I]\nshape = '#'");
    const auto settled = [this] { return look().tiles.size() - 2; };
    for (const int column : {1, 1, 2, 2, 3, 3}) {
        hit(Key::Right, column);
        hit(Key::Space);
    }
    EXPECT_EQ(settled(), 6U);
    for (int row = 0; row < 2; ++row, pass(200ms)) {
        hit(Key::Space);
    }
    EXPECT_EQ(settled(), 0U);
}

} // namespace
} // namespace deepwell
