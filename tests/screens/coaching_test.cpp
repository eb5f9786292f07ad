#include "replay/replay_file.h"
#include "support/app_driver.h"
#include "support/recordings.h"

namespace deepwell {
namespace {

using Coaching = AppDriver;

TEST_F(Coaching, ShowsAMistakeAndJudgesEachNewTry) {
    Recording recording = record({.queue = "OO", .board = "##..##........", .piece = "I:R:1:9"});
    tap(recording, Action::HardDrop);
    openReplay(recording);
    hit(Key::Tab);
    passUntil([this] { return shows("Yours"); });
    EXPECT_TRUE(shows("It covers two holes."));
    type({Key::Enter, Key::Up});
    hit(Key::Left, 9);
    type({Key::Right, Key::Space});
    EXPECT_THAT(allText(), HasSubstr("the same move"));
    pass(1100ms);
    hit(Key::Up);
    hit(Key::Right, 5);
    hit(Key::Space);
    EXPECT_THAT(allText(), HasSubstr("Better"));
    pass(1100ms);
    EXPECT_TRUE(shows("Coach"));
}

TEST_F(Coaching, AMistakeComesBackAsADrillUntilItIsPlayedRight) {
    Recording recording = record({.rules = "modern", .queue = "OTSZLJ", .board = "####..####/####..####"});
    tap(recording, Action::Left);
    tap(recording, Action::HardDrop);
    openReplay(recording);
    hit(Key::Tab);
    passUntil([this] { return shows("Missed perfect clear"); });
    launch.replay.clear();
    const auto openDrills = [this] {
        open();
        clickThrough({"More games", "Drills", "Play"});
    };
    openDrills();
    EXPECT_THAT(allText(), HasSubstr("Due now: 1."));
    type({Key::Enter, Key::Space});
    EXPECT_TRUE(shows("Right!"));
    pass(1100ms);
    EXPECT_THAT(allText(), HasSubstr("None is due"));
    desktop.date += std::chrono::seconds(24h).count();
    openDrills();
    EXPECT_THAT(allText(), HasSubstr("Due now: 1."));
}

TEST_F(Coaching, NamesAHabitAndLeadsToItsDrill) {
    openGame("modern", "endless");
    lose();
    hit(Key::Tab);
    passUntil([this] { return shows("Your habit"); });
    clickThrough({"Your habit", "Drill it"});
    EXPECT_TRUE(shows("My mistakes"));
}

TEST_F(Coaching, TheFinesseDrillRepeatsAPieceUntilItsKeysAreTheShortest) {
    open();
    clickThrough({"More games", "Drills", "Play", "Finesse", "Play"});
    const std::vector<Point> first = tilesInWell();
    // It tries each way up in each column, always after a needless full turn.
    for (int tried = 0; tried < 40 && allText().find("Too many presses") == std::string::npos; ++tried) {
        pass(1100ms);
        EXPECT_EQ(tilesInWell(), first);
        hit(Key::Up, 4 + tried % 4);
        hit(Key::Left, 9);
        hit(Key::Right, tried / 4);
        hit(Key::Space);
    }
    EXPECT_THAT(allText(), HasSubstr("Too many presses"));
    pass(1100ms);
    EXPECT_EQ(tilesInWell(), first);
}

TEST_F(Coaching, TheFiguresCompareSplitsWithTheBest) {
    openRules(endlessBars);
    for (const Millis pause : {100ms, 200ms}) {
        for (int piece = 0; piece < 10; ++piece) {
            pass(pause);
            hit(Key::Space);
        }
        while (!shows("Figures (F)")) {
            type({Key::Up, Key::Space});
            pass(20ms);
        }
        pass(1s);
        hit(pause == 100ms ? Key::Enter : Key::F);
    }
    passUntil([this] { return shows("Finesse rate"); });
    EXPECT_TRUE(shows("0:02.00") && shows("+1.00"));
}

TEST_F(Coaching, IsOneKeyFromGameOverAndLeadsBackToIt) {
    openClassic();
    lose();
    hit(Key::Tab);
    passUntil([this] { return shows("Yours"); });
    hit(Key::Escape);
    EXPECT_TRUE(shows("Game Over"));
}

TEST_F(Coaching, AHintCostsTheRecordButOnlyWhenHintsAreOn) {
    for (const bool on : {true, false}) {
        folder.write("settings.toml", on ? "hints = true" : "hints = false");
        openGame("modern", "endless");
        hit(Key::G);
        lose();
        EXPECT_EQ(shows("Hinted"), on);
        EXPECT_EQ(shows("New record"), !on);
    }
}

TEST_F(Coaching, TheFinesseCounterShowsTheShorterWay) {
    folder.write("settings.toml", "finesse = true");
    openGame("modern", "endless");
    type({Key::Left, Key::Space});
    EXPECT_TRUE(shows("-"));
    hit(Key::Right, 5);
    hit(Key::Space);
    EXPECT_TRUE(shows("→|"));
}

TEST_F(Coaching, TheTitleLeftAloneShowsTheBotAndEnterStillStartsClassic) {
    open();
    pass(25s);
    passUntil([this] { return tilesInWell().size() >= 12; });
    hit(Key::Enter);
    EXPECT_EQ(tilesInWell().size(), 4U);
    EXPECT_TRUE(shows("Keys"));
}

} // namespace
} // namespace deepwell
