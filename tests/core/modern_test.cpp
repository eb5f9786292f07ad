#include "core/gravity.h"
#include "core/movement.h"
#include "core/rotation.h"
#include "support/games.h"

#include <cmath>
#include <gmock/gmock.h>
#include <set>

namespace deepwell {
namespace {

Game modern(Scene scene) {
    scene.rules = "modern";
    return start(scene);
}

int piecesLockedAt(Game& game, Millis time) {
    game.advanceTo(time);
    return game.tally().pieces;
}

TEST(Modern, SpawnsOnTheRimOrOneRowHigher) {
    EXPECT_EQ(cellsInPlay(modern({.queue = "I"})), (Cells{{3, 19}, {4, 19}, {5, 19}, {6, 19}}));
    EXPECT_EQ(cornerOf(modern({.queue = "O"})), (Point{4, 19}));
    EXPECT_EQ(cornerOf(start({.rules = "deep", .queue = "T"})), (Point{5, 28}));
    EXPECT_EQ(cornerOf(modern({.queue = "T", .board = repeatedRow("....#.....", 20)})), (Point{3, 20}));
    EXPECT_TRUE(modern({.queue = "T", .board = repeatedRow("....#.....", 21)}).over());
}

TEST(Modern, DealsWholeBagsOfSeven) {
    const MatchSetup setup = setupOf({.rules = "modern"});
    PieceQueue queue(*setup.rules, 5, {});
    std::set<std::vector<int>> orders;
    for (int bag = 0; bag < 50; ++bag) {
        std::vector<int> kinds(7);
        std::ranges::generate(kinds, [&] { return queue.deal(*setup.rules).kind; });
        EXPECT_THAT(kinds, testing::UnorderedElementsAre(0, 1, 2, 3, 4, 5, 6));
        orders.insert(kinds);
    }
    EXPECT_GT(orders.size(), 45U);
}

TEST(Modern, GravityFollowsTheFormulaUpToLevel20) {
    const MatchSetup setup = setupOf({.rules = "modern"});
    for (int level = 1; level <= 25; ++level) {
        const int steps = std::min(level, 20) - 1;
        EXPECT_NEAR(rowTime(*setup.rules, {.level = level}).count(), 1e6 * std::pow(0.8 - 0.007 * steps, steps), 0.5);
    }
    Game fastest = modern({.queue = "I", .set = "start_level = 20"});
    wait(fastest, 9ms);
    EXPECT_EQ(cornerOf(fastest).y, 0);
}

TEST(Modern, HoldSwapsOnceAPieceAndTheIncomingOneSpawnsAfresh) {
    Game game = modern({.queue = "TIO"});
    tap(game, Action::TurnCw);
    tap(game, Action::Left);
    tap(game, Action::Hold, 2);
    EXPECT_EQ(letterInPlay(game), 'I');
    tap(game, Action::HardDrop);
    tap(game, Action::Hold);
    EXPECT_EQ(cellsInPlay(game), cellsInPlay(modern({.queue = "T"})));
}

TEST(Modern, LocksAfterRestingFor500MsAndMovesBuyMore15Times) {
    Game resting = modern({.piece = "T:0:3:0"});
    EXPECT_EQ(piecesLockedAt(resting, 499ms), 0);
    EXPECT_EQ(piecesLockedAt(resting, 500ms), 1);

    Game moving = modern({.piece = "T:0:3:0"});
    for (int move = 1; move <= 16; ++move) {
        moving.advanceTo(move * 400ms);
        tap(moving, move % 2 == 0 ? Action::Left : Action::Right);
    }
    EXPECT_EQ(piecesLockedAt(moving, 15 * 400ms + 499ms), 0);
    EXPECT_EQ(piecesLockedAt(moving, 15 * 400ms + 500ms), 1);
}

TEST(Modern, TheLockTimerPausesInTheAirAndANewLowestRowRestoresIt) {
    const Scene ledge{.board = "#.........", .piece = "O:0:0:1", .set = "lock_resets = 0"};
    Game back = modern(ledge);
    back.advanceTo(400ms);
    tap(back, Action::Right);
    back.advanceTo(900ms);
    tap(back, Action::Left);
    EXPECT_EQ(piecesLockedAt(back, 999ms), 0);
    EXPECT_EQ(piecesLockedAt(back, 1000ms), 1);

    Game lower = modern(ledge);
    lower.advanceTo(400ms);
    tap(lower, Action::Right);
    EXPECT_EQ(piecesLockedAt(lower, 1899ms), 0);
    EXPECT_EQ(piecesLockedAt(lower, 1900ms), 1);
}

TEST(Modern, APieceThatLocksWhollyAboveTheRimEndsTheGame) {
    for (const int height : {19, 20}) {
        Game game = modern({.board = repeatedRow("#.........", height), .piece = "O:0:0:" + std::to_string(height)});
        tap(game, Action::HardDrop);
        EXPECT_EQ(game.over(), height == 20);
    }
}

TEST(Modern, SoftDropMultipliesGravityAndDropsEarnPoints) {
    Game game = modern({.queue = "I"});
    game.apply(Action::SoftDrop, Edge::Press);
    wait(game, 100ms);
    EXPECT_EQ(cornerOf(game).y, 16);
    tap(game, Action::HardDrop);
    EXPECT_EQ(game.tally().score, 3 + 2 * 16);

    Game instant = modern({.queue = "I", .handling = {.softDropFactor = instantSoftDrop}});
    tap(instant, Action::SoftDrop);
    EXPECT_EQ(cornerOf(instant).y, 0);
    EXPECT_EQ(instant.tally().pieces, 0);
}

TEST(Modern, AHalfTurnKicksOffTheFloor) {
    Game game = modern({.piece = "T:0:3:0"});
    tap(game, Action::TurnHalf);
    EXPECT_EQ(cellsInPlay(game), (Cells{{3, 1}, {4, 0}, {4, 1}, {5, 1}}));
}

/// The shift that a turn takes when every earlier one is blocked, if it can be blocked alone.
std::optional<Point> kickOf(const Rules& rules, const Piece& piece, Turn turn, int index) {
    Well well = rules.emptyWell();
    for (int y = 0; y < well.rows(); ++y) {
        for (int x = 0; x < well.width(); ++x) {
            well.set({x, y}, greyCell);
        }
    }
    for (int shift = 0; shift < 25; ++shift) {
        Piece target = piece;
        target.state = (piece.state + static_cast<int>(turn)) % 4;
        target.box = piece.box + Point{shift % 5 - 2, shift / 5 - 2};
        Well hollowed = well;
        hollowed.settle(rules.shapeOf(target), target.box, emptyCell);
        if (const auto result = turned(rules, hollowed, piece, turn); result && result->kick == index) {
            return target.box - piece.box;
        }
    }
    return std::nullopt;
}

// SRS can also be stated as five offsets for each state, whose differences are the kicks. The game stores the kicks.
TEST(Modern, EveryKickFollowsFromTheOffsetsOfSrs) {
    using Offsets = std::array<std::array<Point, 5>, 4>;
    const Offsets ofThreeWide{
        {{}, {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}}, {}, {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}};
    const Offsets ofI{{{{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}}},
                       {{{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}}},
                       {{{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}}},
                       {{{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}}}}};
    const Rules rules = *setupOf({.rules = "modern"}).rules;
    for (const char letter : std::string("ITSZJL")) {
        const Offsets& offsets = letter == 'I' ? ofI : ofThreeWide;
        for (const Turn turn : {Turn::Clockwise, Turn::CounterClockwise}) {
            for (int each = 0; each < 4 * 5; ++each) {
                const Piece piece{.kind = *rules.kindOf(letter), .state = each / 5, .box = {3, 9}};
                const auto& from = offsets[piece.state];
                const auto& to = offsets[(piece.state + static_cast<int>(turn)) % 4];
                const int kick = each % 5;
                EXPECT_EQ(kickOf(rules, piece, turn, kick), from[kick] - to[kick] - (from[0] - to[0]))
                    << letter << " from state " << piece.state << ", kick " << kick;
            }
        }
    }
}

TEST(Modern, TellsFullSpinsFromMinisAndFromPlainDrops) {
    const Scene slot{.board = "#........./...#######/#.########", .piece = "T:R:1:0"};
    Game full = modern(slot);
    tap(full, Action::TurnCw);
    EXPECT_EQ(dropped(full).spin, Spin::Full);
    EXPECT_EQ(full.tally().score, 1200);

    Game unturned = modern(slot);
    EXPECT_EQ(dropped(unturned).spin, Spin::None);

    Game mini = modern({.board = ".#########", .piece = "T:0:0:1"});
    tap(mini, Action::TurnCw);
    EXPECT_EQ(dropped(mini).spin, Spin::Mini);
    EXPECT_EQ(mini.tally().score, 200);

    Game fifthKick = modern({.board = "##......../#........./#.########/#..#######/#..#######", .piece = "T:0:1:3"});
    tap(fifthKick, Action::TurnCw);
    EXPECT_EQ(dropped(fifthKick).spin, Spin::Full);
}

TEST(Modern, ScoresBackToBacksCombosAndPerfectClearsAtTheLevelBeforeTheClear) {
    const Rules rules = *setupOf({.rules = "modern"}).rules;
    Tally tally;
    const auto earned = [&](Clear clear) {
        const std::int64_t before = tally.score;
        countLock(rules, tally, clear);
        return tally.score - before;
    };
    EXPECT_EQ(earned({4}), 800);
    EXPECT_EQ(earned({0, Spin::Full}), 400);
    EXPECT_EQ(earned({3, Spin::Full}), 2400);
    EXPECT_EQ(earned({4, Spin::None, true}), 1200 + 50 + 3200);
    EXPECT_EQ(tally.level, 2);
    EXPECT_EQ(earned({1}), (100 + 100) * 2);
    EXPECT_EQ(earned({2, Spin::Mini, true}), (400 + 150 + 1200) * 2);

    Game perfect = modern({.queue = "I", .board = "###....###"});
    EXPECT_TRUE(dropped(perfect).perfect);
}

TEST(Modern, ATurnJustAfterHoldTurnsTheIncomingPieceOnceAlsoDuringAClear) {
    for (const Millis gap : {0ms, 1ms, 7ms}) {
        for (const std::string board : {"", "###....###"}) {
            Game game = modern({.queue = "ITL", .board = board, .set = "clear_pause_ms = 5"});
            tap(game, Action::HardDrop);
            tap(game, Action::Hold);
            wait(game, gap);
            tap(game, Action::TurnCw);
            wait(game, 20ms);
            EXPECT_EQ(letterInPlay(game), 'L');
            EXPECT_EQ(game.player().piece->state, 1);
        }
    }
}

TEST(Modern, KeysPressedInTheCountdownActAtSpawn) {
    Game game = modern({.mode = "sprint", .queue = "IT", .handling = {.arrMs = 0}, .countdown = 1s});
    tap(game, Action::TurnCcw);
    tap(game, Action::Hold);
    game.apply(Action::Left, Edge::Press);
    game.advanceTo(-1ms);
    EXPECT_FALSE(game.player().piece);
    game.advanceTo(0ms);
    EXPECT_EQ(cellsInPlay(game), (Cells{{0, 19}, {1, 18}, {1, 19}, {1, 20}}));
}

TEST(Modern, GarbagePastTheTopEndsTheGameOnce) {
    for (const std::string& id : builtInRulesets()) {
        const int width = setupOf({.rules = id}).rules->width;
        Game game =
            start({.rules = id, .board = repeatedRow("#" + std::string(width - 1, '.'), 15), .set = "height = 20"});
        EventLog log;
        game.raiseGarbage(26, &log);
        EXPECT_EQ(std::ranges::count(log, EventKind::Over, &GameEvent::kind), 1) << id;
    }
}

TEST(Turning, BackUndoesATurnOfAPieceWithThreeStates) {
    Game game = start({.set = "[pieces.I]\nshape = \"#. ## ..\\n.. .. ##\""});
    const Cells before = cellsInPlay(game);
    tap(game, Action::TurnCw);
    tap(game, Action::TurnCcw);
    EXPECT_EQ(cellsInPlay(game), before);
}

TEST(SoftDropping, ByTapsNeverPutsOffALock) {
    Game game = start({.piece = "O:0:0:0", .set = "soft_drop_style = 'gravity'"});
    for (int taps = 0; taps < 2; ++taps) {
        wait(game, 400ms);
        tap(game, Action::SoftDrop);
    }
    EXPECT_EQ(game.tally().pieces, 1);
}

TEST(SoftDropping, AtOnceStillLetsAnEarlyTurnActAtTheTop) {
    Game game =
        start({.rules = "modern", .queue = "I", .handling = {.softDropFactor = instantSoftDrop}, .countdown = 9ms});
    game.apply(Action::SoftDrop, Edge::Press);
    tap(game, Action::TurnCw);
    wait(game, 9ms);
    EXPECT_EQ(cornerOf(game), (Point{5, 0}));
}

TEST(TheDropGuard, IgnoresAHardDropOnlyJustAfterAPieceLockedByItself) {
    Game game = start({.rules = "modern", .piece = "O:0:0:0", .handling = {.dropGuardMs = 100}});
    wait(game, 599ms);
    tap(game, Action::HardDrop);
    EXPECT_EQ(game.tally().pieces, 1);
    wait(game, 1ms);
    tap(game, Action::HardDrop, 2);
    EXPECT_EQ(game.tally().pieces, 3);
}

} // namespace
} // namespace deepwell
