#include "support/games.h"

#include <gmock/gmock.h>
#include <map>

namespace deepwell {
namespace {

TEST(Classic, HasAWellOf14By29AndSevenColouredPieces) {
    const Game game = start({});
    EXPECT_EQ(game.well().width(), 14);
    EXPECT_EQ(game.well().rows(), 29);
    std::string letters;
    for (const PieceKind& kind : game.rules().pieces) {
        letters += kind.letter;
        EXPECT_EQ(kind.colour, letters.size());
    }
    EXPECT_EQ(letters, "ISZTLJO");
    EXPECT_EQ(game.rules().previews, 1);
}

TEST(Classic, SpawnsEachPieceWithItsBoxTouchingTheTop) {
    const std::map<std::string, Cells> expected{
        {"I", {{7, 25}, {7, 26}, {7, 27}, {7, 28}}}, {"S", {{6, 26}, {6, 27}, {7, 25}, {7, 26}}},
        {"Z", {{6, 25}, {6, 26}, {7, 26}, {7, 27}}}, {"T", {{6, 26}, {7, 25}, {7, 26}, {7, 27}}},
        {"L", {{6, 27}, {7, 25}, {7, 26}, {7, 27}}}, {"J", {{6, 25}, {7, 25}, {7, 26}, {7, 27}}},
        {"O", {{6, 26}, {6, 27}, {7, 26}, {7, 27}}}};
    for (const auto& [letter, cells] : expected) {
        EXPECT_EQ(cellsInPlay(start({.queue = letter})), cells) << letter;
    }
    EXPECT_EQ(cornerOf(start({.queue = "I", .set = "spawn_column = 0"})), (Point{2, 25}));
}

TEST(Classic, DealsUniformlyAndIndependently) {
    const MatchSetup setup = setupOf({});
    PieceQueue queue(*setup.rules, 1, {});
    std::map<std::pair<int, int>, int> pairs;
    for (int count = 0; count < 49'000; ++count) {
        const int first = queue.deal(*setup.rules).kind;
        ++pairs[{first, queue.upcoming(0).kind}];
    }
    ASSERT_EQ(pairs.size(), 49U);
    for (const auto& [pair, count] : pairs) {
        EXPECT_NEAR(count, 1000, 130);
    }
}

TEST(Classic, TurnsAboutTheCentreOfTheBox) {
    Game game = start({.queue = "L"});
    const Cells spawned = cellsInPlay(game);
    tap(game, Action::TurnCw);
    EXPECT_EQ(cellsInPlay(game), (Cells{{5, 26}, {6, 26}, {7, 26}, {7, 27}}));
    tap(game, Action::TurnCcw);
    EXPECT_EQ(cellsInPlay(game), spawned);
}

TEST(Classic, RefusesATurnIntoAWallOrACellButLetsTheBoxOverhang) {
    for (const Scene& scene :
         {Scene{.piece = "I:0:0:5"}, Scene{.board = "....#........./..............", .piece = "I:0:5:0"}}) {
        Game game = start(scene);
        const Cells before = cellsInPlay(game);
        tap(game, Action::TurnCw);
        EXPECT_EQ(cellsInPlay(game), before);
    }
    Game overhanging = start({.piece = "O:0:0:0"});
    tap(overhanging, Action::TurnCw);
    EXPECT_EQ(overhanging.player().piece->state, 1);
}

TEST(Classic, IgnoresHoldHalfTurnsRepeatedPressesAndUnmatchedReleases) {
    Game game = start({});
    ASSERT_TRUE(game.apply(Action::Left, Edge::Press));
    const Game before = game;
    EXPECT_FALSE(game.apply(Action::Hold, Edge::Press));
    EXPECT_FALSE(game.apply(Action::TurnHalf, Edge::Press));
    EXPECT_FALSE(game.apply(Action::Left, Edge::Press));
    EXPECT_FALSE(game.apply(Action::Right, Edge::Release));
    EXPECT_TRUE(game == before);
}

TEST(Classic, FallsFasterWithTheScore) {
    const auto rowTimeAt = [](int score) {
        Game game = start(
            {.board = ".#############", .piece = "I:0:0:0", .set = "line_points = [" + std::to_string(score) + "]"});
        tap(game, Action::HardDrop);
        return game.rowTime();
    };
    EXPECT_EQ(rowTimeAt(9), 500ms);
    EXPECT_EQ(rowTimeAt(14), 485ms);
    EXPECT_EQ(rowTimeAt(1400), 96ms);
    EXPECT_EQ(rowTimeAt(1'000'000), 1ms);

    Game game = start({.queue = "I"});
    wait(game, 499ms);
    EXPECT_EQ(cornerOf(game).y, 25);
    wait(game, 1ms);
    EXPECT_EQ(cornerOf(game).y, 24);
}

TEST(Classic, SoftDropStepsEvery33MsAndRestartsTheFallTimer) {
    Game game = start({.queue = "I"});
    wait(game, 400ms);
    game.apply(Action::SoftDrop, Edge::Press);
    wait(game, 65ms);
    EXPECT_EQ(cornerOf(game).y, 23);
    wait(game, 1ms);
    game.apply(Action::SoftDrop, Edge::Release);
    wait(game, 499ms);
    EXPECT_EQ(cornerOf(game).y, 22);
    wait(game, 1ms);
    EXPECT_EQ(cornerOf(game).y, 21);
}

TEST(Classic, SoftDropNeverLocksAndEachPieceNeedsAFreshPress) {
    Game game = start({.queue = "I", .piece = "O:0:0:0"});
    game.apply(Action::SoftDrop, Edge::Press);
    wait(game, 499ms);
    EXPECT_EQ(game.tally().pieces, 0);
    wait(game, 1ms);
    EXPECT_EQ(game.tally().pieces, 1);
    wait(game, 499ms);
    EXPECT_EQ(cornerOf(game).y, 25);
}

TEST(Classic, SoftDropPressedInThePauseIsAFreshPress) {
    Game game = start({.queue = "II", .board = "#######.######"});
    tap(game, Action::HardDrop);
    game.apply(Action::SoftDrop, Edge::Press);
    wait(game, 233ms);
    EXPECT_EQ(cornerOf(game).y, 23);
}

TEST(Classic, HardDropLocksAtOnceAndEarnsNothing) {
    Game game = start({.queue = "OT"});
    tap(game, Action::HardDrop);
    EXPECT_EQ(stackOf(game), "......OO....../......OO......");
    EXPECT_EQ(letterInPlay(game), 'T');
    EXPECT_EQ(game.tally().score, 0);
}

TEST(Classic, Scores14ALineAtTheLockThenPauses200Ms) {
    for (int rows = 1; rows <= 4; ++rows) {
        Game game = start({.queue = "IO", .board = repeatedRow("#######.######", rows)});
        tap(game, Action::HardDrop);
        EXPECT_EQ(game.tally().lines, rows);
        EXPECT_EQ(game.tally().score, 14 * rows);
        wait(game, 199ms);
        EXPECT_FALSE(game.player().piece);
        wait(game, 1ms);
        EXPECT_EQ(letterInPlay(game), 'O');
    }
}

TEST(Classic, ClearsRowsThatAreNotNeighbours) {
    Game game = start({.queue = "I", .board = "#######.######/T............./#######.######"});
    tap(game, Action::HardDrop);
    EXPECT_EQ(stackOf(game), ".......I....../T......I......");
}

TEST(Classic, ClearsARowAmongTheTopFour) {
    Game game =
        start({.board = ".#############/" + repeatedRow(".#.###########", 3) + "/" + repeatedRow("##.###########", 23),
               .piece = "I:0:0:24"});
    tap(game, Action::HardDrop);
    EXPECT_EQ(game.tally().score, 14);
    EXPECT_EQ(game.well().stackHeight(), 26);
}

TEST(Classic, EndsWhenAPieceWouldLockWithoutHavingComeDown) {
    Game stuck = start({.queue = "I", .board = repeatedRow(".......#......", 25)});
    wait(stuck, 2s);
    EXPECT_TRUE(stuck.over());
    EXPECT_EQ(stuck.now(), 500ms);
    EXPECT_FALSE(stuck.apply(Action::Left, Edge::Press));

    Game oneRow = start({.queue = "IO", .board = repeatedRow("..#...........", 24)});
    tap(oneRow, Action::Left, 5);
    tap(oneRow, Action::HardDrop);
    EXPECT_FALSE(oneRow.over());
}

TEST(Classic, EndsWhenAPieceSpawnsOnASettledCell) {
    EXPECT_TRUE(start({.queue = "I", .board = repeatedRow(".......#......", 26)}).over());
}

TEST(Classic, KeepsTheOrderOfKeysWithinAMillisecond) {
    Game dropFirst = start({.queue = "II"});
    Game leftFirst = dropFirst;
    tap(dropFirst, Action::HardDrop);
    tap(dropFirst, Action::Left);
    tap(leftFirst, Action::Left);
    tap(leftFirst, Action::HardDrop);
    EXPECT_EQ(stackOf(dropFirst), repeatedRow(".......I......", 4));
    EXPECT_EQ(cornerOf(dropFirst).x, 6);
    EXPECT_EQ(stackOf(leftFirst), repeatedRow("......I.......", 4));
}

} // namespace
} // namespace deepwell
