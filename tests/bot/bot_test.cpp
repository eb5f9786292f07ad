#include "bot/finesse.h"
#include "core/state_hash.h"
#include "replay/playback.h"
#include "support/bot_games.h"

#include <gtest/gtest.h>
#include <thread>

namespace deepwell {
namespace {

TEST(Surfaces, AreMeasuredAsInTheResearch) {
    const StackFeatures features = featuresOf(
        Board(start({.rules = "modern", .board = "#........./##.#....../#..##...#./#.###.####/##.##.####"}).well()));
    EXPECT_EQ((std::array{features.rowTransitions + 2 * 10, features.columnTransitions, features.holes, features.wells,
                          features.holeDepth, features.rowsWithHoles, features.diversity}),
              (std::array{30, 14, 3, 8, 2, 3, 5}));
}

TEST(Attacks, FollowTheirTables) {
    const auto attack = [](const char* rules, Clear clear) { return attackOf(start({.rules = rules}).rules(), clear); };
    for (int rows = 0; rows <= 4; ++rows) {
        EXPECT_EQ(attack("modern", {rows}), (std::array{0, 0, 1, 2, 4}[rows]));
        EXPECT_EQ(attack("classic", {.rows = rows, .perfect = true, .backToBack = true, .combo = 9}),
                  (std::array{0, 0, 1, 2, 4}[rows]));
    }
    EXPECT_EQ(attack("modern", {2, Spin::Mini}), 1);
    EXPECT_EQ(attack("modern", {.rows = 3, .spin = Spin::Full, .backToBack = true, .combo = 8}), 6 + 1 + 4);
    EXPECT_EQ(attack("modern", {.rows = 1, .combo = 30}), 5);
    EXPECT_EQ(attack("modern", {.rows = 4, .perfect = true, .backToBack = true}), 10);
}

TEST(TheBot, PlaysEveryRulesetWithKeys33MsApartAsAnOrdinaryReplay) {
    for (const std::string& rules : builtInRulesets()) {
        const Replay replay = playedByBot({.rules = rules}, {}, 50).replay();
        EXPECT_GE(verified(replay).game().tally().lines, 6) << rules;
        EXPECT_EQ(replay.outcome.pieces, 50) << rules;
        Millis last = -1s;
        for (InputReader reader = replay.reader(); reader.next(); reader.advance()) {
            if (std::get<KeyChange>(reader.next()->input).edge == Edge::Press) {
                ASSERT_GE(reader.next()->time - std::exchange(last, reader.next()->time), 33ms);
            }
        }
    }
}

TEST(TheBot, KeepsUpWithTheFastestLevelsOfAFrameClock) {
    EXPECT_FALSE(playedByBot({.rules = "dw-console", .set = "start_level = 19"}, {}, 60).game().over());
    EXPECT_EQ(playedByBot({.rules = "dw-arcade", .set = "start_level = 920"}, {}, 200).game().ending(),
              Ending::GoalReached);
}

TEST(TheBot, OutlastsAnIdlePlayerAtItsSlowestWhenThePiecesFallFastest) {
    for (const Scene& scene : {Scene{.rules = "dw-console", .set = "start_level = 19"},
                               Scene{.rules = "dw-handheld", .set = "start_level = 20"},
                               Scene{.rules = "dw-arcade", .set = "start_level = 500"},
                               Scene{.rules = "modern", .set = "start_level = 20"}}) {
        Game idle = start(scene);
        idle.advanceTo(1h);
        const Recording slowest = playedByBot(scene, BotStyle::atLevel(1, scene.seed, 0), 2 * idle.tally().pieces);
        EXPECT_GT(slowest.game().tally().pieces, idle.tally().pieces * 3 / 2) << scene.rules;
    }
}

TEST(TheBot, SurvivesInstantGravityAndRisingGarbage) {
    EXPECT_FALSE(playedByBot({.rules = "modern", .set = "start_level = 20"}, {}, 80).game().over());
    EXPECT_FALSE(playedByBot({.rules = "modern", .mode = "survival"}, {.keyInterval = 120ms}, 80).game().over());
    EXPECT_EQ(playedByBot({.rules = "modern", .mode = "dig"}, {}, 200).game().ending(), Ending::GoalReached);
}

TEST(TheBot, SpinsATIntoItsSlot) {
    const Game game =
        playedByBot({.rules = "modern", .queue = "TOOOOO", .board = "##......../#...######/##.#######/#########."},
                    {Aim::Score, {500, 1}}, 1)
            .game();
    EXPECT_EQ(game.tally().attack, 4);
}

TEST(TheBot, SeesNothingBeyondThePreviews) {
    for (const char* rules : {"classic", "modern"}) {
        const Bot bot(setupOf({.rules = rules}).rules, {Aim::Score, {2000, 9}});
        const std::string shown = std::string("SZSLJO").substr(0, 1 + start({.rules = rules}).rules().previews);
        const auto choice = [&](const char* hidden) {
            return bot.plan(start({.rules = rules, .queue = shown + hidden})).value().move;
        };
        EXPECT_TRUE(choice("IIII") == choice("ZZZZ") && choice("TTTT") == choice("ZZZZ"));
    }
}

TEST(TheBot, ThinkingAsideStillPlaysWell) {
    Recording recording = record({.rules = "modern", .mode = "practice"});
    BotInput player(recording.ruleset().rules, {}, BotInput::Thinking::Background);
    while (recording.game().tally().pieces < 12) {
        playUntil({&player}, recording, recording.game().now() + 20ms, 12);
        std::this_thread::sleep_for(1ms);
    }
    EXPECT_LE(recording.game().well().stackHeight(), 5);
}

TEST(TheBot, KeepsAnyPaceAtAnyLevel) {
    for (const auto& [level, piecesPerMinute] : {std::pair(1, 240), {3, 30}, {3, 150}}) {
        BotStyle style = BotStyle::atLevel(level, 0, 0).atPace(piecesPerMinute);
        style.slipPercent = 0;
        const Game game = playedByBot({.rules = "modern", .mode = "sprint"}, style, 30).game();
        EXPECT_NEAR(game.tally().pieces * 60'000.0 / static_cast<double>(game.now().count()), piecesPerMinute,
                    piecesPerMinute / 20.0);
    }
}

TEST(Finesse, CostsMatchTheKnownTable) {
    const Rules rules = start({.rules = "modern"}).rules();
    const auto costs = [&rules](char letter, int state) {
        const int kind = *rules.kindOf(letter);
        std::string digits;
        for (int x = 0; const auto presses = shortestPresses(rules, {kind}, {kind, state, {x, 0}}); ++x) {
            digits += std::to_string(presses->size());
        }
        return digits;
    };
    EXPECT_EQ(costs('I', 0) + " " + costs('I', 1) + " " + costs('O', 0), "1210121 2222112222 122101221");
    EXPECT_EQ(costs('S', 0) + " " + costs('Z', 1), "12101221 222112322");
    EXPECT_EQ(costs('J', 1) + " " + costs('L', 2) + " " + costs('T', 3), "223212332 34323443 232123322");
}

} // namespace
} // namespace deepwell
