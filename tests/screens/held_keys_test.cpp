#include "replay/replay_file.h"
#include "support/app_driver.h"
#include "support/recordings.h"

namespace deepwell {
namespace {

class HoldingKeys : public AppDriver {
protected:
    /// The top left corner of the box around the tiles.
    [[nodiscard]] Point corner() const {
        Point least{safeArea.w, safeArea.h};
        for (const Point tile : tilesInWell()) {
            least = {std::min(least.x, tile.x), std::min(least.y, tile.y)};
        }
        return least;
    }
    [[nodiscard]] bool atLeftWall() const { return corner().x == shaft.x; }

    /// The program stands still for 200 ms, and then finds these events waiting.
    void stall(const std::vector<InputEvent>& waiting) { app->advance(now += 200ms, waiting); }
};

TEST_F(HoldingKeys, ADirectionActsAfterAPauseWhetherPressedBeforeItOrInIt) {
    for (const auto& [left, pause] :
         {std::pair(Key::Left, Key::P), {Key::A, Key::Escape}, {Key::PadLeft, Key::PadStart}}) {
        for (const bool before : {true, false}) {
            openClassic();
            if (before) {
                down(left);
            }
            hit(pause);
            down(left);
            hit(pause);
            passCount();
            pass(450ms);
            EXPECT_TRUE(atLeftWall()) << fileNameOf(left) << before;
        }
    }
}

TEST_F(HoldingKeys, ADirectionActsAfterEveryKindOfRestart) {
    const std::vector<std::function<void()>> restarts{
        [this] { down(Key::R), pass(500ms); },
        [this] {
            type({Key::P, Key::R});
        },
        [this] {
            type({Key::P, Key::Down, Key::Enter});
        },
        [this] { lose(), hit(Key::Enter); },
    };
    for (const auto& restart : restarts) {
        openClassic();
        hit(Key::Space);
        down(Key::Left);
        restart();
        pass(450ms);
        EXPECT_EQ(tilesInWell().size(), 4U);
        EXPECT_TRUE(atLeftWall());
    }
}

TEST_F(HoldingKeys, AStickActsInAContinuedGameAndAfterTheFocusComesBack) {
    openClassic();
    hit(Key::Space);
    app->handle(CloseRequested{});
    open();
    click("Continue");
    app->handle(AxesEvent{1, {-90, 0}});
    app->handle(FocusLost{});
    hit(Key::PadStart);
    passCount();
    pass(450ms);
    EXPECT_TRUE(atLeftWall());
}

TEST_F(HoldingKeys, SoftDropGoesOnButNoTurnOrHardDropHappensTwice) {
    openClassic();
    down(Key::Space);
    down(Key::Up);
    const std::vector<Point> before = tilesInWell();
    hit(Key::P, 2);
    passCount();
    EXPECT_EQ(tilesInWell(), before);
    down(Key::Down);
    hit(Key::P, 2);
    passCount();
    pass(330ms);
    EXPECT_GE(corner().y, 10 * tileSize);
}

TEST_F(HoldingKeys, TheLaterDirectionStillWinsAndOneReleasedInThePauseIsGone) {
    openClassic();
    down(Key::Right);
    down(Key::Left);
    hit(Key::P, 2);
    passCount();
    pass(450ms);
    EXPECT_TRUE(atLeftWall());
    hit(Key::P);
    up(Key::Right);
    up(Key::Left);
    hit(Key::P);
    passCount();
    pass(450ms);
    EXPECT_TRUE(atLeftWall());
}

TEST_F(HoldingKeys, TheKeyThatChoosesResumeDoesNotSteer) {
    folder.write("settings.toml", "keys.left = ['Enter']");
    openClassic();
    const int column = pieceColumn();
    hit(Key::P);
    down(Key::Enter);
    passCount();
    pass(450ms);
    EXPECT_EQ(pieceColumn(), column);
}

TEST_F(HoldingKeys, ADirectionActsInARetryAndInTheSmallWell) {
    const auto movesWhenHeldAcross = [this](Key start) {
        down(Key::Right);
        hit(start);
        speaker.sounds.clear();
        pass(300ms);
        up(Key::Right);
        return std::ranges::count(speaker.sounds, Sound::Move) > 0;
    };
    open();
    clickThrough({"Settings", "Handling", "Try it"});
    hit(Key::Escape);
    EXPECT_TRUE(movesWhenHeldAcross(Key::Enter));

    Recording recording = record({.queue = "OO", .board = "##..##........", .piece = "I:R:1:9"});
    tap(recording, Action::HardDrop);
    openReplay(recording);
    hit(Key::Tab);
    passUntil([this] { return shows("Yours"); });
    hit(Key::Enter);
    EXPECT_FALSE(desktop.screensaverBlocked);
    EXPECT_TRUE(movesWhenHeldAcross(Key::R));
}

TEST_F(HoldingKeys, ATapMovesOneColumnAlthoughTheProgramStallsBeforeItsRelease) {
    const std::vector<std::pair<InputEvent, InputEvent>> taps{
        {KeyEvent{Key::Left, Edge::Press}, KeyEvent{Key::Left, Edge::Release}},
        {KeyEvent{Key::PadLeft, Edge::Press, 1}, KeyEvent{Key::PadLeft, Edge::Release, 1}},
        {AxesEvent{1, {-90, 0}}, AxesEvent{1}},
    };
    for (const auto& [press, release] : taps) {
        openClassic();
        const int column = pieceColumn();
        app->handle(press);
        stall({MouseEvent{MouseEvent::Kind::Move, {}}, release});
        EXPECT_EQ(pieceColumn(), column - 1);
        stall({press, release});
        EXPECT_EQ(pieceColumn(), column - 2);
    }
}

TEST_F(HoldingKeys, APressThatWaitedThroughAStallGetsItsWholeDelayAndAHeldKeyItsRepeats) {
    openClassic();
    const int column = pieceColumn();
    down(Key::Left);
    stall({KeyEvent{Key::Right, Edge::Press}, KeyEvent{Key::Left, Edge::Release}});
    pass(100ms);
    EXPECT_EQ(pieceColumn(), column);
    stall({});
    EXPECT_EQ(pieceColumn(), column + 5);
}

TEST_F(HoldingKeys, AStallNeitherRepeatsASoftDropNorCompletesARestartNorScrollsAMenu) {
    openClassic();
    const int top = corner().y;
    down(Key::Down);
    const int step = corner().y;
    ASSERT_GT(step, top);
    stall({KeyEvent{Key::Down, Edge::Release}});
    EXPECT_EQ(corner().y, step);

    hit(Key::Space);
    down(Key::R);
    pass(350ms);
    stall({KeyEvent{Key::R, Edge::Release}});
    EXPECT_EQ(tilesInWell().size(), 8U);

    hit(Key::P);
    hit(Key::Down);
    down(Key::Down);
    pass(200ms);
    stall({KeyEvent{Key::Down, Edge::Release}});
    hit(Key::Enter);
    EXPECT_TRUE(shows("Handling"));
}

} // namespace
} // namespace deepwell
