#include "replay/replay_file.h"
#include "support/app_driver.h"
#include "support/recordings.h"

namespace deepwell {
namespace {

using OnTheDesktop = AppDriver;

TEST_F(OnTheDesktop, EitherAltWithEitherEnterTogglesFullScreenAndDoesNothingElse) {
    for (const Key alt : {Key::LeftAlt, Key::RightAlt}) {
        for (const Key enter : {Key::Enter, Key::KeypadEnter}) {
            open();
            down(alt);
            hit(enter);
            EXPECT_TRUE(desktop.window.fullScreen && shows("Play Classic"));
            up(alt);
            hit(enter);
            down(alt);
            hit(enter);
            EXPECT_FALSE(desktop.window.fullScreen || shows("Play Classic"));
            app->handle(CloseRequested{});
        }
    }
}

TEST_F(OnTheDesktop, AnAltThatIsAGameKeyLeavesEnterAloneInPlay) {
    folder.write("settings.toml", "keys.hold = ['LeftAlt']\nkeys.hard_drop = ['Enter']");
    openClassic();
    down(Key::LeftAlt);
    hit(Key::Enter);
    EXPECT_EQ(tilesInWell().size(), 8U);
    EXPECT_FALSE(desktop.window.fullScreen);
    type({Key::P, Key::Enter});
    EXPECT_TRUE(desktop.window.fullScreen && shows("Paused"));
}

TEST_F(OnTheDesktop, BeingMaximisedIsRememberedAndSoIsBeingRestored) {
    for (const bool maximised : {true, false}) {
        openClassic();
        desktop.maximisedByPlayer = maximised;
        app->handle(CloseRequested{});
        desktop = {};
        open();
        EXPECT_EQ(desktop.window.maximised, maximised);
    }
}

TEST_F(OnTheDesktop, ThePointerHidesInPlayExceptWhileItMovesOrPaints) {
    openGame("modern", "practice");
    EXPECT_FALSE(desktop.pointerShown);
    app->handle(MouseEvent{MouseEvent::Kind::Move, {400, 300}});
    pass(1s);
    EXPECT_TRUE(desktop.pointerShown);
    EXPECT_LE(app->nextDue(), now + 500ms);
    pass(1s);
    EXPECT_FALSE(desktop.pointerShown);
    app->handle(MouseEvent{MouseEvent::Kind::Press, {400, 300}});
    pass(3s);
    EXPECT_TRUE(desktop.pointerShown);
    app->handle(MouseEvent{MouseEvent::Kind::Release, {400, 300}});
    hit(Key::Left);
    EXPECT_FALSE(desktop.pointerShown);
    hit(Key::P);
    EXPECT_TRUE(desktop.pointerShown);
}

TEST_F(OnTheDesktop, TheScreensaverIsBlockedOnlyWhileAGameRuns) {
    open();
    pass(26s);
    EXPECT_FALSE(shows("Play Classic") || desktop.screensaverBlocked);
    hit(Key::Enter);
    EXPECT_TRUE(desktop.screensaverBlocked);
    hit(Key::P);
    EXPECT_FALSE(desktop.screensaverBlocked);
    hit(Key::P);
    EXPECT_TRUE(desktop.screensaverBlocked);
    lose();
    EXPECT_FALSE(desktop.screensaverBlocked);
}

TEST_F(OnTheDesktop, TheScreensaverIsBlockedOnlyWhileAReplayRuns) {
    openReplay(humanLikeGame(5s));
    EXPECT_TRUE(desktop.screensaverBlocked);
    hit(Key::Space);
    EXPECT_FALSE(desktop.screensaverBlocked);
    hit(Key::Space);
    pass(10s);
    EXPECT_FALSE(desktop.screensaverBlocked);
    type({Key::Home, Key::T});
    EXPECT_TRUE(shows("Pause"));
    EXPECT_FALSE(desktop.screensaverBlocked);
}

} // namespace
} // namespace deepwell
