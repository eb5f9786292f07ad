#include "core/levels.h"
#include "support/games.h"

#include <gmock/gmock.h>
#include <map>

namespace deepwell {
namespace {

using enum Action;

void hold(Game& game, std::initializer_list<Action> keys, int frames) {
    for (int action = 0; action < actionCount; ++action) {
        const auto key = static_cast<Action>(action);
        game.apply(key, std::ranges::count(keys, key) > 0 ? Edge::Press : Edge::Release);
    }
    runFrames(game, frames);
}

/// The frames, counted from 0, on which the piece moves while Right is held.
std::vector<int> shiftFrames(Game game, int frames) {
    std::vector<int> moved;
    for (int frame = 0; frame < frames; ++frame) {
        const int before = cornerOf(game).x;
        hold(game, {Right}, 1);
        moved.insert(moved.end(), cornerOf(game).x - before, frame);
    }
    return moved;
}

/// Runs until the piece has locked, and returns the frames from then to the next piece.
int entryDelayOf(Game& game) {
    for (const int pieces = game.tally().pieces; game.tally().pieces == pieces;) {
        runFrames(game, 1);
    }
    int frames = 0;
    for (; !game.player().piece && !game.over(); ++frames) {
        runFrames(game, 1);
    }
    return frames;
}

std::string fourReady() {
    return repeatedRow("#########.", 4) + "/#########.";
}

TEST(AFrameClock, RunsEachFrameOnTheFirstTickAtOrAfterItsTime) {
    const FrameClock clock{600'988};
    EXPECT_EQ(clock.timeOf(0), 17ms);
    EXPECT_EQ(clock.timeOf(2), 50ms);
    EXPECT_EQ(clock.timeOf(600'987), 10'000'000ms);
    EXPECT_EQ(clock.frameAt(49ms), 1);
    EXPECT_EQ(clock.frameAt(50ms), 2);
}

TEST(AFrameClock, LosesNoTapAndIgnoresTheHandlingWhereTheRulesFixIt) {
    Game game = start({.rules = "dw-console", .queue = "O"});
    tapAndWait(game, Left);
    EXPECT_EQ(cornerOf(game).x, 3);
    const Handling quick{.dasMs = 50, .arrMs = 33};
    const auto shifts = [&quick](const char* rules, const char* set = "") {
        return shiftFrames(start({.rules = rules, .piece = "O:0:0:15", .set = set, .handling = quick}), 33);
    };
    EXPECT_THAT(shifts("dw-console"), testing::ElementsAre(0, 16, 22, 28));
    EXPECT_THAT(shifts("dw-handheld"), testing::ElementsAre(0, 23, 32));
    EXPECT_THAT(shifts("dw-arcade"), testing::ElementsAre(0, 15, 16, 17, 18, 19, 20, 21));
    EXPECT_THAT(shifts("dw-console", "auto_shift = 'handling'"), testing::ElementsAre(0, 3, 5, 7, 9, 11, 13, 15));
}

TEST(TheConsole, ChargesAtAWallAndKeepsThatThroughTheDelay) {
    Game game = start({.rules = "dw-console", .queue = "O", .piece = "O:0:8:0", .set = "opening_frames = 0"});
    hold(game, {Right}, 1);
    EXPECT_EQ(entryDelayOf(game), 10);
    EXPECT_THAT(shiftFrames(game, 8), testing::ElementsAre(0, 6));
}

TEST(TheConsole, HoldsItsFirstPieceUntilFrame96OrAFreshDown) {
    Game game = start({.rules = "dw-console", .queue = "O", .set = "start_level = 29"});
    Game impatient = game;
    runFrames(game, 96);
    EXPECT_EQ(cornerOf(game).y, 18);
    runFrames(game, 1);
    EXPECT_EQ(cornerOf(game).y, 17);
    hold(impatient, {SoftDrop}, 1);
    EXPECT_EQ(cornerOf(impatient).y, 17);
}

TEST(TheConsole, WaitsLongerHigherUpAndPaysForPushes) {
    Game high = start({.rules = "dw-console", .board = repeatedRow("##........", 9), .piece = "O:0:0:12"});
    hold(high, {SoftDrop}, 0);
    EXPECT_EQ(entryDelayOf(high), 16);
    EXPECT_EQ(high.tally().score, 3);
    Game four = start({.rules = "dw-console",
                       .board = fourReady(),
                       .piece = "I:R:9:1",
                       .set = "start_level = 29\nopening_frames = 0"});
    // It locks on frame 1, the wipe begins on frame 8, and the next piece enters on frame 29.
    EXPECT_EQ(entryDelayOf(four), 28);
    EXPECT_EQ(four.tally().score, 1200 * 30);
}

TEST(TheHandheld, NeedsAFreshDownForEachPiece) {
    Game game = start({.rules = "dw-handheld", .piece = "O:0:0:1"});
    hold(game, {SoftDrop}, 0);
    entryDelayOf(game);
    const int row = cornerOf(game).y;
    runFrames(game, 20);
    EXPECT_EQ(cornerOf(game).y, row);
}

TEST(MixedPolicies, APieceThatVanishesWholeAboveTheRimEndsTheGame) {
    Game game = start({.rules = "dw-console", .set = "spawn = 'rim'"});
    game.advanceTo(20min);
    EXPECT_EQ(game.ending(), Ending::ToppedOut);
}

TEST(MixedPolicies, ModernScoringPaysAtALevelOfZero) {
    Game game = start(
        {.rules = "dw-console", .board = "#........./######....", .piece = "I:0:6:0", .set = "scoring = 'modern'"});
    entryDelayOf(game);
    EXPECT_EQ(game.tally().score, 40);
}

TEST(TheConsole, RisesLateFromAHighStart) {
    for (const auto& [level, lines] :
         std::map<int, int>{{0, 10}, {9, 100}, {15, 100}, {18, 130}, {24, 190}, {29, 200}}) {
        const Rules rules = *setupOf({.rules = "dw-console", .set = "start_level = " + std::to_string(level)}).rules;
        EXPECT_EQ(levelAfterLock(rules, {.lines = lines - 1}, 1), level);
        EXPECT_EQ(levelAfterLock(rules, {.lines = lines}, 1), level + 1);
        EXPECT_EQ(levelAfterLock(rules, {.lines = lines + 10}, 1), level + 2);
    }
}

TEST(TheConsole, EndsOnlyWhenAPieceLocksOnTheStack) {
    Game game = start(
        {.rules = "dw-console", .queue = "O", .board = repeatedRow("....#.....", 20), .set = "opening_frames = 0"});
    Game escaping = game;
    runFrames(game, 47);
    EXPECT_FALSE(game.over());
    runFrames(game, 1);
    EXPECT_EQ(game.ending(), Ending::ToppedOut);
    EXPECT_EQ(game.tally().pieces, 1);
    hold(escaping, {Right}, 48);
    EXPECT_FALSE(escaping.over());
}

TEST(TheHandheld, ScoresByTheOldLevelAndNeedsAFreshDownAfterAClear) {
    Game game = start(
        {.rules = "dw-handheld", .queue = "O", .board = fourReady(), .piece = "I:R:9:2", .set = "level_step = 4"});
    hold(game, {SoftDrop}, 0);
    EXPECT_EQ(entryDelayOf(game), 93);
    EXPECT_EQ(game.tally().score, 1200 + 2);
    EXPECT_EQ(game.tally().level, 1);
    runFrames(game, 20);
    EXPECT_EQ(cornerOf(game).y, 15);
}

TEST(TheHandheld, EndsAtTheSecondStrikeAndFallsFasterWithAHeart) {
    Game game =
        start({.rules = "dw-handheld", .queue = "OOO", .board = repeatedRow("....#.....", 15), .set = "heart = true"});
    runFrames(game, 10);
    EXPECT_EQ(game.tally().pieces, 1);
    runFrames(game, 11);
    EXPECT_FALSE(game.over());
    runFrames(game, 1);
    EXPECT_TRUE(game.over());
    EXPECT_EQ(game.tally().pieces, 2);
}

TEST(TheArcade, KicksRightFirstUnlessTheMiddleColumnIsInTheWay) {
    const auto turnedAt = [](const char* board, const char* piece) {
        Game game = start({.rules = "dw-arcade", .board = board, .piece = piece});
        hold(game, {TurnCw}, 1);
        return std::pair(game.player().piece->state, cornerOf(game).x);
    };
    EXPECT_EQ(turnedAt("", "T:L:0:5"), std::pair(0, 0));
    EXPECT_EQ(turnedAt("....#...../........../..........", "T:0:3:0"), std::pair(0, 3));
    EXPECT_EQ(turnedAt("...#....../........../..........", "L:0:3:0"), std::pair(1, 4));
    EXPECT_EQ(turnedAt("", "I:R:0:5"), std::pair(1, 0));
}

TEST(TheArcade, EntersTurnedAndOnTheStackAndStopsAt99) {
    Game game = start({.rules = "dw-arcade", .queue = "TT", .piece = "O:0:0:0", .set = "start_level = 598"});
    hold(game, {TurnCw}, 29);
    EXPECT_EQ(game.tally().pieces, 0);
    EXPECT_EQ(entryDelayOf(game), 30);
    EXPECT_EQ(game.player().piece->state, 1);
    EXPECT_EQ(cornerOf(game).y, 0);
    entryDelayOf(game);
    EXPECT_EQ(game.tally().level, 599);
}

TEST(TheArcade, EndsAt999AndLetsTheTopGradePlayOnUnscored) {
    Scene scene{.rules = "dw-arcade", .board = fourReady(), .piece = "I:R:9:0", .set = "start_level = 997"};
    Game game = start(scene);
    hold(game, {SoftDrop}, 1);
    EXPECT_EQ(game.tally().score, (251 + 1) * 4 * 7);
    EXPECT_EQ(game.ending(), Ending::GoalReached);
    EXPECT_EQ(game.grade(), "3");

    scene.set += "\ncredits_frames = 200\ntop_grade_checks = [[999, 7000, 1]]";
    Game master = start(scene);
    hold(master, {SoftDrop}, 200);
    EXPECT_FALSE(master.over());
    runFrames(master, 1);
    EXPECT_EQ(master.ending(), Ending::GoalReached);
    EXPECT_EQ(master.grade(), "GM");

    scene.mode = "marathon";
    Game marathon = start(scene);
    hold(marathon, {SoftDrop}, 300);
    EXPECT_FALSE(marathon.over());
}

} // namespace
} // namespace deepwell
