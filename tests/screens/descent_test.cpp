#include "bot/daily.h"
#include "bot/stage_play.h"
#include "replay/replay_file.h"
#include "support/app_driver.h"
#include "ui/page.h"

namespace deepwell {
namespace {

class TheDescent : public AppDriver {
protected:
    /// Taps the stage's solution at its own pace.
    void solve(const Stage& stage) {
        constexpr std::array keys{Key::Left, Key::Right, Key::Down, Key::Space, Key::Up, Key::Z, Key::V, Key::C};
        for (const std::vector<Action>& piece : stage.solution.pieces) {
            pass(stage.solution.pace.think - stage.solution.pace.keyInterval);
            for (const Action action : piece) {
                pass(stage.solution.pace.keyInterval);
                hit(keys.at(static_cast<std::size_t>(action)));
            }
        }
        pass(2s);
    }

    void openSample() {
        folder.write("stages/mine.toml", readFile(samplesFolder() / "stage-1.toml", 9999));
        open();
        clickThrough({"The Descent", "My stages", "Play"});
        hit(Key::Enter);
    }

    void loseSample() {
        hit(Key::Left, 3);
        hit(Key::Space, 4);
        pass(2s);
    }

    StageLibrary library{installFolder()};
};

TEST_F(TheDescent, BeginsWithALessonInThePlayersOwnKeysAndRemembersItsStars) {
    folder.write("settings.toml", "[keys]\nhard_drop = ['J', 'Space']");
    open();
    type({Key::Down, Key::Enter, Key::Enter});
    EXPECT_TRUE(shows("Press Enter to begin"));
    EXPECT_THAT(speaker.tracks.back(), HasSubstr("lantern-walk"));
    hit(Key::Enter);
    EXPECT_THAT(allText(), HasSubstr("[J]"));
    solve(library.load("first-steps"));
    EXPECT_THAT(allText(), HasSubstr("Every star"));
    hit(Key::Enter);
    EXPECT_TRUE(shows("Press Enter to begin"));

    launch.language = "zh";
    open();
    click("深井之旅");
    EXPECT_THAT(allText(), HasSubstr("3/168"));
    type({Key::Escape, Key::Up, Key::Up, Key::Up, Key::Enter});
    EXPECT_THAT(allText(), AllOf(HasSubstr("第一步 · 关卡"), HasSubstr("★★★")));
}

TEST_F(TheDescent, ShowsALessonsNextWordsOnceTheCaptionOfAClearHasGone) {
    open();
    type({Key::Down, Key::Enter});
    click("Lessons");
    hit(Key::Down, 5);
    type({Key::Enter, Key::Enter});
    type({Key::C, Key::Left, Key::Left, Key::Left, Key::Left, Key::Space, Key::Up, Key::Up, Key::Space});
    type({Key::C, Key::Up, Key::Right, Key::Right, Key::Right, Key::Right, Key::Space});
    pass(1s);
    EXPECT_THAT(allText(), AllOf(HasSubstr("Quad"), Not(HasSubstr("The Z waits"))));
    pass(1s);
    EXPECT_THAT(allText(), AllOf(Not(HasSubstr("Quad")), HasSubstr("The Z waits")));
}

TEST_F(TheDescent, RestartsAtOnceAndOffersTheSolutionAfterThreeLosses) {
    openSample();
    for (int losses = 1; losses <= 3; ++losses) {
        hit(Key::R);
        loseSample();
        EXPECT_TRUE(shows("Out of pieces"));
        EXPECT_EQ(shows("Solution (G)"), losses == 3);
    }
    hit(Key::G);
    EXPECT_TRUE(shows("Replay"));

    // Taking the solution over wins nothing, and the try after it counts again.
    type({Key::T, Key::Space});
    pass(2s);
    EXPECT_THAT(allText(), HasSubstr("earns no stars"));
    type({Key::Enter, Key::Space});
    pass(2s);
    EXPECT_THAT(allText(), HasSubstr("Every star"));
}

TEST_F(TheDescent, ResumesAStageAfterARestartOfTheProgram) {
    openSample();
    hit(Key::C);
    hit(Key::Left, 4);
    hit(Key::Space);
    pass(2s);
    open();
    clickThrough({"Continue", "Resume"});
    type({Key::C, Key::Space});
    pass(2s);
    EXPECT_TRUE(shows("For the next star: in one piece"));
}

TEST_F(TheDescent, IsNotUnlockedByAFriendsReplay) {
    const Stage locked = library.load("pagoda");
    launch.replay = folder.path() / "friend.dwr";
    writeReplay(launch.replay, playSolution(locked).replay());
    open();
    type({Key::T, Key::R, Key::Escape});
    EXPECT_TRUE(shows("Paused"));
    EXPECT_FALSE(shows("Leave the stage"));
}

TEST_F(TheDescent, GivesUpAFindWhoseTilesLastUntilTheSkinIsChanged) {
    const std::vector<Stage> descent = library.descent().stages;
    const auto jar = std::ranges::find(descent, 0, &Stage::find);
    GameStore(folder.path()).use([&](GameTables& tables) {
        for (auto stage = descent.begin(); stage != jar; ++stage) {
            tables.put({.token = 1, .key = {{stage->ruleset.id}, "stage"}, .state = RowState::GoalReached, .merit = 1},
                       "");
        }
    });
    open();
    type({Key::Down, Key::Enter, Key::Enter, Key::Enter});
    solve(*jar);
    EXPECT_TRUE(shows("You found: Clay jar"));
    clickThrough({"Back (Esc)", "Finds", "Use its tiles"});
    EXPECT_THAT(folder.read("settings.toml"), HasSubstr("tile_set = \"clay\""));
    hit(Key::Right);
    EXPECT_TRUE(shows("Not found yet"));
    hit(Key::Escape, 2);
    clickThrough({"Settings", "Look", "Well"});
    EXPECT_THAT(folder.read("settings.toml"), HasSubstr("tile_set = \"skin\""));
}

TEST_F(TheDescent, HasADailyWithAStreakAndALineToShare) {
    desktop.date = std::chrono::sys_seconds(Date(dateOf(20270104)) + 9h).time_since_epoch().count();
    open();
    clickThrough({"Daily", "Play"});
    hit(Key::Enter);
    solve(dailyChallenge(library, dateOf(20270104)));
    click("Share (F12)");
    pass(100ms);
    EXPECT_THAT(desktop.copied,
                AllOf(StartsWith("Deepwell Daily 2027-01-04 · "), HasSubstr("★★★"), HasSubstr("Streak 1")));
    EXPECT_EQ(entriesIn(folder.path() / "pictures").size(), 1U);

    desktop.date += 24 * 3600;
    open();
    EXPECT_TRUE(shows("Daily · streak 1"));
    desktop.date += 24 * 3600;
    open();
    click("Daily");
    hit(Key::Left, 2);
    EXPECT_TRUE(shows("Copy (C)"));
}

TEST_F(TheDescent, StartsAStageOfYourOwnByItsRowAndNamesItInYourLanguage) {
    folder.write("stages/mine.toml", readFile(samplesFolder() / "stage-1.toml", 9999));
    folder.write("settings.toml", "language = 'zh'");
    open();
    clickThrough({"深井之旅", "自制关卡"});
    clickAt({pageBody.x + 20, pageBody.y + 4});
    hit(Key::Enter);
    pass(1s);
    EXPECT_FALSE(shows("自制关卡"));
    EXPECT_TRUE(shows("样例"));
    EXPECT_FALSE(shows("Sample"));
}

TEST_F(TheDescent, TakesAPositionFromPracticeAndAFileThatIsDropped) {
    openGame("modern", "practice");
    hit(Key::Space);
    chord(Key::S);
    const StageList saved = StageLibrary(installFolder(), folder.path()).own();
    ASSERT_EQ(saved.stages.size(), 1U);
    EXPECT_GT(saved.stages.front().setup.mode.start.board.value().stackHeight(), 0);

    launch.mode.reset();
    open();
    clickThrough({"The Descent", "My stages"});
    app->handle(FileDropped{samplesFolder() / "stage-1.toml"});
    EXPECT_TRUE(shows("Sample"));
}

} // namespace
} // namespace deepwell
