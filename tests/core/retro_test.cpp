#include "core/gravity.h"
#include "core/movement.h"
#include "support/games.h"
#include "text/words.h"

#include <gmock/gmock.h>
#include <map>
#include <set>

namespace deepwell {
namespace {

// One test for each row of the table of retro rulesets in docs/rulesets.md.

Rules rulesCalled(const std::string& id, const std::string& set = "") {
    return *setupOf({.rules = id, .set = set}).rules;
}

std::vector<Piece> dealtIn(const std::string& id) {
    const Rules rules = rulesCalled(id);
    PieceQueue queue(rules, 1, {});
    std::vector<Piece> pieces(4000);
    std::ranges::generate(pieces, [&] { return queue.deal(rules); });
    return pieces;
}

Cells afterTurning(const Scene& scene, Action turn = Action::TurnCw) {
    Game game = start(scene);
    tap(game, turn);
    return cellsInPlay(game);
}

/// A game just after an upright I has locked in column 0 and cleared that many rows.
Game afterClearing(const std::string& id, int rows) {
    const int width = rulesCalled(id).width;
    Game game = start({.rules = id, .board = repeatedRow("." + std::string(width - 1, '#'), rows), .piece = "I:R:0:0"});
    game.advanceTo(game.nextDue());
    return game;
}

TEST(Retro, Wells) {
    const std::map<std::string, Point> sizes{
        {"walled", {13, 18}}, {"lcd", {10, 22}}, {"pocket", {19, 30}}, {"campus", {10, 20}}, {"deep", {14, 29}}};
    for (const auto& [id, size] : sizes) {
        EXPECT_EQ((Point{rulesCalled(id).width, rulesCalled(id).height}), size) << id;
    }
}

TEST(Retro, PiecesAndPreviews) {
    const std::map<std::string, std::string> sets{
        {"walled", "ITLJOZ"}, {"lcd", "IOTSZJL"}, {"pocket", "ILTS"}, {"campus", "IOTSZJL"}};
    for (const auto& [id, expected] : sets) {
        std::string letters;
        std::ranges::transform(rulesCalled(id).pieces, std::back_inserter(letters), &PieceKind::letter);
        EXPECT_EQ(letters, expected);
        EXPECT_EQ(rulesCalled(id).previews, 1);
        EXPECT_FALSE(rulesCalled(id).hold);
    }
    EXPECT_EQ(cellsInPlay(start({.rules = "pocket", .queue = "I"})).size(), 3U);
}

TEST(Retro, WalledStatesInTurningOrder) {
    // As x and y from the top left of the box.
    const std::map<char, std::vector<std::string>> states{
        {'I', {"02 12 22 32", "20 21 22 23"}},
        {'T', {"01 10 11 21", "10 11 12 21", "01 11 12 21", "01 10 11 12"}},
        {'L', {"10 11 12 22", "11 12 21 31", "11 21 22 23", "02 12 21 22"}},
        {'J', {"12 20 21 22", "11 12 22 32", "11 12 13 21", "01 11 21 22"}},
        {'O', {"00 01 10 11"}},
        {'Z', {"10 11 21 22", "02 11 12 21", "11 12 20 21", "01 11 12 22"}}};
    for (const PieceKind& kind : rulesCalled("walled").pieces) {
        const std::vector<std::string>& expected = states.at(kind.letter);
        for (std::size_t state = 0; state < 4; ++state) {
            std::set<std::string> cells;
            for (const Point cell : kind.states[state % kind.states.size()].cells()) {
                cells.insert(std::to_string(cell.x) + std::to_string(kind.boxSize - 1 - cell.y));
            }
            EXPECT_EQ(joined({cells.begin(), cells.end()}, " "), expected[state % expected.size()]) << kind.letter;
        }
    }
}

TEST(Retro, Dealt) {
    const std::map<std::string, std::size_t> varieties{
        {"walled", 2 + 5 * 4}, {"lcd", 7}, {"pocket", 4}, {"campus", 7 * 4 * 7}};
    for (const auto& [id, expected] : varieties) {
        std::set<std::tuple<int, int, int>> seen;
        int firstKind = 0;
        for (const Piece& piece : dealtIn(id)) {
            seen.emplace(piece.kind, piece.state, piece.colour);
            firstKind += piece.kind == 0 ? 1 : 0;
        }
        EXPECT_EQ(seen.size(), expected) << id;
        EXPECT_NEAR(firstKind, 4000.0 / rulesCalled(id).pieces.size(), 90) << id;
    }
}

TEST(Retro, Spawn) {
    const std::string upright = "random_state = false";
    EXPECT_EQ(cellsInPlay(start({.rules = "walled", .queue = "T", .set = upright})),
              (Cells{{5, 16}, {6, 16}, {6, 17}, {7, 16}}));
    EXPECT_EQ(cellsInPlay(start({.rules = "lcd", .queue = "T"})), (Cells{{5, 20}, {6, 20}, {6, 21}, {7, 20}}));
    EXPECT_EQ(cellsInPlay(start({.rules = "lcd", .queue = "I"})), (Cells{{5, 21}, {6, 21}, {7, 21}, {8, 21}}));
    EXPECT_EQ(cellsInPlay(start({.rules = "pocket", .queue = "I"})), (Cells{{8, 28}, {9, 28}, {10, 28}}));
    EXPECT_EQ(cellsInPlay(start({.rules = "campus", .queue = "O"})), (Cells{{4, 18}, {4, 19}, {5, 18}, {5, 19}}));
}

TEST(Retro, RotationWithoutKicks) {
    EXPECT_EQ(afterTurning({.rules = "walled", .piece = "I:R:0:5"}), (Cells{{0, 5}, {0, 6}, {0, 7}, {0, 8}}));
    EXPECT_EQ(afterTurning({.rules = "lcd", .piece = "T:R:0:5"}), (Cells{{0, 5}, {0, 6}, {0, 7}, {1, 6}}));
    const Scene bar{.rules = "lcd", .piece = "I:0:3:9"};
    EXPECT_EQ(afterTurning(bar), (Cells{{4, 7}, {4, 8}, {4, 9}, {4, 10}}));
    EXPECT_EQ(afterTurning(bar, Action::TurnCcw), (Cells{{4, 8}, {4, 9}, {4, 10}, {4, 11}}));
    EXPECT_EQ(afterTurning({.rules = "lcd", .piece = "O:0:3:9"}), (Cells{{3, 9}, {3, 10}, {4, 9}, {4, 10}}));
}

TEST(Retro, PocketPushesTheBoxInsideWallsAndFloor) {
    EXPECT_EQ(afterTurning({.rules = "pocket", .piece = "I:R:0:5"}), (Cells{{0, 6}, {1, 6}, {2, 6}}));
    EXPECT_EQ(afterTurning({.rules = "pocket", .piece = "I:R:18:5"}), (Cells{{16, 6}, {17, 6}, {18, 6}}));
    EXPECT_EQ(afterTurning({.rules = "pocket", .piece = "I:0:4:0"}), (Cells{{5, 0}, {5, 1}, {5, 2}}));
}

TEST(Retro, CampusTriesColumnsAndThenOneRowUp) {
    EXPECT_EQ(afterTurning({.rules = "campus", .piece = "T:L:8:5"}).front(), (Point{7, 6}));
    EXPECT_EQ(afterTurning({.rules = "campus", .piece = "T:R:0:5"}).front(), (Point{0, 6}));
    EXPECT_EQ(afterTurning({.rules = "campus", .piece = "I:L:9:5"}).front(), (Point{6, 7}));
    EXPECT_EQ(afterTurning({.rules = "campus", .piece = "I:R:0:5"}).front(), (Point{0, 6}));
    EXPECT_EQ(afterTurning({.rules = "campus", .piece = "T:0:4:0"}), (Cells{{5, 0}, {5, 1}, {5, 2}, {6, 1}}));
}

TEST(Retro, TheTimeThatARowTakes) {
    const auto timeOf = [](const std::string& id, int level, const std::string& set = "") {
        return rowTime(rulesCalled(id, set), {.level = level});
    };
    for (int level = 1; level <= 12; ++level) {
        EXPECT_EQ(timeOf("walled", level), Millis(level > 8 ? 200 : (11 - level) * 100));
        EXPECT_EQ(timeOf("lcd", level), Micros(1'000'000 / (1 + level)));
        EXPECT_EQ(timeOf("pocket", level), 120ms);
    }
    EXPECT_EQ(timeOf("campus", 1), 500ms);
    EXPECT_EQ(timeOf("campus", 3), 405ms);
    EXPECT_EQ(timeOf("campus", 1, "difficulty = 'normal'"), 350ms);
    EXPECT_EQ(timeOf("campus", 2, "difficulty = 'hard'"), 180ms);
    EXPECT_EQ(timeOf("campus", 40), 50ms);
}

TEST(Retro, Levels) {
    const auto levelAfterALock = [](const std::string& id, Tally tally, const std::string& set = "") {
        countLock(rulesCalled(id, set), tally, {});
        return tally.level;
    };
    EXPECT_EQ(levelAfterALock("walled", {.score = 999}), 1);
    EXPECT_EQ(levelAfterALock("walled", {.score = 1000}, "start_level = 4"), 5);
    EXPECT_EQ(startsOf(rulesCalled("walled")).size(), 9U);
    EXPECT_EQ(levelAfterALock("lcd", {.pieces = 23}), 1);
    EXPECT_EQ(levelAfterALock("lcd", {.pieces = 24}), 2);
    EXPECT_EQ(levelAfterALock("pocket", {.score = 9999, .lines = 999, .pieces = 999}), 1);
    EXPECT_EQ(levelAfterALock("campus", {.score = 400}), 3);
}

TEST(Retro, SoftDrop) {
    for (const std::string id : {"walled", "lcd", "pocket", "campus"}) {
        Game game = start({.rules = id, .piece = "T:0:0:5"});
        tap(game, Action::SoftDrop);
        EXPECT_EQ(cornerOf(game).y, id == "pocket" ? 3 : 4) << id;
    }
    Game overALedge =
        start({.rules = "pocket", .board = "#................../...................", .piece = "I:0:0:2"});
    tap(overALedge, Action::SoftDrop);
    EXPECT_EQ(cornerOf(overALedge).y, 2);
}

TEST(Retro, HardDrop) {
    for (const std::string id : {"lcd", "campus"}) {
        Game game = start({.rules = id});
        tap(game, Action::HardDrop);
        EXPECT_EQ(game.tally().pieces, 1);
    }
    EXPECT_FALSE(start({.rules = "pocket"}).apply(Action::HardDrop, Edge::Press));
    Game walled = start({.rules = "walled"});
    tap(walled, Action::HardDrop);
    wait(walled, 999ms);
    EXPECT_EQ(cornerOf(walled).y, 0);
    wait(walled, 1ms);
    EXPECT_EQ(walled.tally().pieces, 1);
}

TEST(Retro, Score) {
    const std::map<std::string, std::vector<int>> points{{"walled", {100, 300, 500, 700}},
                                                         {"lcd", {10, 20, 30, 40}},
                                                         {"pocket", {0, 0, 0}},
                                                         {"campus", {10, 30, 50, 100}}};
    for (const auto& [id, expected] : points) {
        for (int rows = 1; rows <= std::ssize(expected); ++rows) {
            EXPECT_EQ(afterClearing(id, rows).tally().score, expected[rows - 1]) << id;
        }
    }
    EXPECT_EQ(afterClearing("pocket", 3).result(), 3);
}

TEST(Retro, PauseAfterAClear) {
    EXPECT_TRUE(afterClearing("walled", 1).player().piece);
    EXPECT_TRUE(afterClearing("pocket", 1).player().piece);
    for (const auto& [id, pause] : {std::pair("lcd", 500ms), std::pair("campus", 300ms)}) {
        const Game game = afterClearing(id, 1);
        EXPECT_EQ(game.player().spawnDue - game.now(), pause);
    }
}

TEST(Retro, GameOver) {
    for (const std::string id : {"walled", "lcd", "pocket", "campus"}) {
        const Rules rules = rulesCalled(id);
        const int under = rules.height - (id == "pocket" ? 3 : 4);
        Game reachingTheTop = start({.rules = id,
                                     .board = repeatedRow("#" + std::string(rules.width - 1, '.'), under),
                                     .piece = "I:R:0:" + std::to_string(under)});
        reachingTheTop.advanceTo(reachingTheTop.nextDue());
        EXPECT_EQ(reachingTheTop.over(), id == "walled" || id == "pocket") << id;
        EXPECT_TRUE(
            start({.rules = id, .board = repeatedRow("." + std::string(rules.width - 1, '#'), rules.height)}).over());
    }
}

TEST(Retro, Look) {
    const Catalogue catalogue(installFolder());
    EXPECT_TRUE(catalogue.load("walled").look == (Look{.wall = 0x696969, .falling = 0xFFDEAD, .settled = 0xD3D3D3}));
    EXPECT_TRUE(catalogue.load("pocket").look.isHandheld());
    EXPECT_TRUE(catalogue.load("lcd").look.isHandheld());
    EXPECT_EQ(catalogue.load("campus").look.opening, OpeningAnimation::Rainbow);
    EXPECT_FALSE(catalogue.load("campus").look.settled);
}

TEST(NoFall, JudgesAPieceByWhereItEnteredHoweverItHasTurned) {
    const Scene scene{.rules = "modern",
                      .queue = "IO",
                      .board = repeatedRow(".#########", 16),
                      .set = "spawn = 'top'\ntop_out = 'no_fall'"};
    Game game = start(scene);
    tap(game, Action::SoftDrop);
    tap(game, Action::TurnCw);
    tap(game, Action::HardDrop);
    EXPECT_EQ(game.tally().pieces, 1);

    Scene full = scene;
    full.board = repeatedRow(".#########", 19);
    game = start(full);
    tap(game, Action::HardDrop);
    EXPECT_TRUE(game.over() && game.tally().pieces == 0);
}

TEST(NoFall, EndsTheGameWhicheverWayUpThePieceWasDealt) {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        Scene scene{.rules = "campus", .queue = "T", .set = "top_out = 'no_fall'", .seed = seed};
        const Game dealt = start(scene);
        scene.board = repeatedRow(".#########", lowestRowOf(dealt.rules(), *dealt.player().piece));
        Game game = start(scene);
        tap(game, Action::HardDrop);
        EXPECT_TRUE(game.over() && game.tally().pieces == 0) << seed;
    }
}

} // namespace
} // namespace deepwell
