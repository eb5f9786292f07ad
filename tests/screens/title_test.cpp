#include "support/app_driver.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/text.h"

#include <set>

namespace deepwell {
namespace {

using Starting = AppDriver;

TEST_F(Starting, EnterPlaysClassicWhereverTheMouseRests) {
    open();
    app->handle(MouseEvent{MouseEvent::Kind::Move, look().places.at("Quit")});
    hit(Key::Enter);
    EXPECT_EQ(tilesInWell().size(), 4U);
}

TEST_F(Starting, TheLanguageComesFromTheFlagThenTheSettingsThenTheSystem) {
    desktop.languages = {"fr", "zh", "en"};
    open();
    EXPECT_EQ(desktop.title, "深井方块 Deepwell");
    click("语言 Language (Tab)");
    open();
    EXPECT_EQ(desktop.title, "Deepwell");
    launch.language = "zh";
    open();
    EXPECT_TRUE(shows("开始经典游戏"));
    hit(Key::M);
    EXPECT_THAT(folder.read("settings.toml"), HasSubstr("language = \"en\""));
}

TEST_F(Starting, TheTitleHasEightRowsWithOrWithoutAGameToContinue) {
    for (const char* second : {"The Descent", "Continue"}) {
        open();
        const auto rowOf = [this](const char* label) {
            return (look().places.at(label).y - look().places.at("Play Classic").y) / Menu::rowHeight;
        };
        EXPECT_EQ(rowOf(second), 1);
        EXPECT_EQ(rowOf("Quit"), 7);
        type({Key::Enter, Key::Space});
        pass(2s);
    }
    open();
    clickThrough({"The Descent", "Daily"});
    EXPECT_FALSE(shows("Lessons"));
}

TEST_F(Starting, VolumeAndMuteSurviveARestart) {
    open();
    hit(Key::Minus, 2);
    hit(Key::M);
    open();
    EXPECT_EQ(speaker.volumes, std::pair(0, 0));
    hit(Key::M);
    EXPECT_EQ(speaker.volumes, std::pair(50, 50));
}

TEST_F(Starting, AWrongSettingIsKeptInACopyWhenTheFileIsRewritten) {
    folder.write("settings.toml", "language = 'zn'");
    open();
    hit(Key::M);
    EXPECT_EQ(folder.read("settings.old.toml"), "language = 'zn'");
}

TEST_F(Starting, EveryTrackIsHeardBeforeAnyComesAgain) {
    open();
    hit(Key::N, 5);
    EXPECT_EQ(std::set(speaker.tracks.begin(), speaker.tracks.end()).size(), 6U);
}

TEST_F(Starting, ThePointerBringsUpARowsHelpOnceItHasMoved) {
    open();
    const Point history = look().places.at("History");
    app->handle(MouseEvent{MouseEvent::Kind::Move, history});
    EXPECT_TRUE(shows("Press Enter to play"));
    app->handle(MouseEvent{MouseEvent::Kind::Move, history + Point{1, 0}});
    EXPECT_TRUE(shows("Records, replays and the coach"));
}

TEST_F(Starting, TheRestOfADoubleClickDoesNotReachTheNextScreen) {
    open();
    click("Settings");
    const MouseEvent onBack{MouseEvent::Kind::Press, look().places.at("Back"), true};
    pass(130ms);
    app->handle(onBack);
    EXPECT_TRUE(shows("Back"));
    pass(1s);
    app->handle(onBack);
    EXPECT_TRUE(shows("Play Classic"));
}

TEST_F(Starting, TheRestOfADoubleClickDoesNotReachTheOtherMenuOfTheTitle) {
    open();
    click("Rivals and friends");
    const Point back = look().places.at("Back");
    clickAt(back);
    app->handle(MouseEvent{MouseEvent::Kind::Press, back, true});
    EXPECT_TRUE(shows("Play Classic"));
}

TEST_F(Starting, AClickOnAScrollBarScrolls) {
    open();
    clickThrough({"Settings", "Keys"});
    EXPECT_FALSE(shows("Reset to the defaults"));
    clickAt({pageBody.right() - 2, pageBody.y + 13 * Menu::rowHeight - 4});
    EXPECT_TRUE(shows("Reset to the defaults"));
}

TEST_F(Starting, ABrokenTrackIsNamedOnceAndSkipped) {
    speaker.brokenTrack = "still-water";
    open();
    hit(Key::N, 20);
    EXPECT_THAT(desktop.alerts, ElementsAre(HasSubstr("still-water.mp3")));
    EXPECT_EQ(speaker.tracks.size(), 21U);
}

TEST_F(Starting, ABrokenTrackThatWasSuggestedIsNotTriedAgain) {
    open();
    speaker.brokenTrack = StageLibrary::world().layers.front().music;
    type({Key::Down, Key::Enter});
    ASSERT_EQ(speaker.brokenTries, 1);
    hit(Key::N, 20);
    EXPECT_EQ(speaker.brokenTries, 1);
}

TEST_F(Starting, WithNoAudioDeviceTheGameSaysSoOnceAndPlays) {
    speaker.plugged = false;
    openClassic();
    EXPECT_THAT(allText(), HasSubstr("No audio device"));
    pass(6s);
    lose();
    hit(Key::Enter);
    EXPECT_THAT(allText(), Not(HasSubstr("No audio device")));
}

TEST_F(Starting, WithNoWritableFolderTheGameSaysSoAndPlays) {
    launch.playerFolder = folder.write("file", "") / "folder";
    openClassic();
    EXPECT_THAT(allText(), HasSubstr("Nothing is being saved"));
    lose();
    EXPECT_EQ(desktop.logged.size(), 1U);
}

TEST(Wrapping, BreaksAtSpacesAndBetweenChineseButNotBeforeAFullStop) {
    FakeCanvas canvas;
    EXPECT_THAT(wrapped(canvas, "one two three", 56), ElementsAre("one two", "three"));
    EXPECT_THAT(wrapped(canvas, "深井方块。好", 64), ElementsAre("深井方", "块。好"));
    EXPECT_THAT(wrapped(canvas, "abcdef", 32), ElementsAre("abcd", "ef"));
    EXPECT_THAT(wrapped(canvas, "井井", 4), ElementsAre("井", "井"));
}

} // namespace
} // namespace deepwell
