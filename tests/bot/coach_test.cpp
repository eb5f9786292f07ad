#include "bot/coach.h"
#include "bot/drills.h"
#include "bot/habit.h"
#include "files/languages.h"
#include "support/bot_games.h"

#include <gmock/gmock.h>

namespace deepwell {
namespace {

Review reviewOf(const Recording& recording, int seat = 0) {
    return reviewGame(Timeline(recording.replay()), seat, [](double) { return true; });
}

/// What the coach says of dropping the piece from where the scene has it.
std::string commentOn(const Scene& scene) {
    Recording recording = record(scene);
    tap(recording, Action::HardDrop);
    const Review review = reviewOf(recording);
    return review.mistakes.empty()
               ? ""
               : wordsFor(readLanguages(installFolder() / "assets" / "lang"), review.mistakes.front().verdict.reason);
}

TEST(TheCoach, NamesAFaultInPlainWords) {
    EXPECT_EQ(commentOn({.queue = "OOO", .board = "##..##........", .piece = "I:R:1:9"}), "covers two holes");
    EXPECT_EQ(
        commentOn({.rules = "modern", .queue = "OLJSZI", .board = repeatedRow("#########.", 4), .piece = "O:0:8:9"}),
        "blocks the only well");
}

TEST(TheCoach, DoesNotScoldAWellOrATSpinSetUp) {
    EXPECT_EQ(commentOn({.rules = "modern",
                         .queue = "LJIOSZ",
                         .board = "#######.../#######.../#########./#########.",
                         .piece = "O:0:7:9"}),
              "");
    EXPECT_EQ(commentOn({.queue = "IO", .board = "###########.../###########.../#############.", .piece = "O:0:11:9"}),
              "");
    EXPECT_EQ(
        commentOn(
            {.rules = "modern", .queue = "TLJSZI", .board = "#...######/##.#######/#########.", .piece = "O:0:0:9"}),
        "");
}

TEST(TheCoach, FindsAPlantedBlunderAndShowsItInTheHealth) {
    for (const char* rules : {"classic", "modern", "pocket"}) {
        const auto [recording, piece] = gameWithABlunder({.rules = rules, .seed = 1}, {}, 24);
        const Review review = reviewOf(recording);
        EXPECT_EQ(review.mistakes.at(0).decision.piece, piece) << rules;
        EXPECT_LT(review.health.at(piece), review.health.at(piece - 1)) << rules;
    }
}

using Kinds = std::vector<std::string>;

Kinds kindsIn(const Recording& recording, int seat = 0) {
    Kinds kinds;
    for (const Mistake& mistake : reviewOf(recording, seat).mistakes) {
        kinds.push_back(nameOf(mistake.kind()));
    }
    return kinds;
}

Recording played(const Scene& scene, const std::vector<Action>& taps) {
    Recording recording = record(scene);
    for (const Action action : taps) {
        tap(recording, action);
    }
    return recording;
}

TEST(TheCoach, NamesAMissedChanceButNotOneThatWasPutOff) {
    using enum Action;
    const std::string fourRows = repeatedRow("#########.", 7);
    EXPECT_EQ(kindsIn(played({.rules = "modern", .queue = "IOSZLJ", .board = fourRows}, {HardDrop})),
              Kinds{"missed_four_rows"});
    const auto hasNoMiss = testing::Not(testing::Contains("missed_four_rows"));
    EXPECT_THAT(kindsIn(played({.rules = "modern", .queue = "IOSZLJ", .board = fourRows}, {Hold, HardDrop})),
                hasNoMiss);
    EXPECT_THAT(
        kindsIn(played({.rules = "modern", .mode = "sprint", .queue = "IOSZLJ", .board = fourRows}, {HardDrop})),
        hasNoMiss);
    EXPECT_EQ(kindsIn(played({.rules = "modern", .queue = "TOSZLJ", .board = "........##/######...#/#######.##"},
                             {Left, HardDrop})),
              Kinds{"missed_t_spin"});
    EXPECT_EQ(
        kindsIn(played({.rules = "modern", .queue = "OOSZSZ", .board = "######..../######...."}, {Left, HardDrop})),
        Kinds{"missed_perfect_clear"});
}

TEST(TheCoach, IsQuietAboutOpenersAndCombos) {
    Random random(2, Stream::Pieces);
    for (const Drill& drill : builtInDrills(Catalogue(installFolder()))) {
        if (drill.deal != Drill::Deal::Finesse) {
            const Exercise exercise = dealExercise(drill, random);
            MatchSetup setup = setupOf({.rules = "modern"});
            setup.mode.start = {.board = exercise.mode.start.board,
                                .queue = exercise.mode.start.queue,
                                .held = exercise.mode.start.held};
            Recording recording(exercise.ruleset, setup);
            for (const Placement& placement : exercise.solution) {
                place(recording, placement);
            }
            EXPECT_EQ(kindsIn(recording), Kinds{}) << drill.mode.id;
            EXPECT_EQ(reviewOf(recording).best.has_value(), recording.game().tally().lines > 0) << drill.mode.id;
        }
    }
}

TEST(TheCoach, FindsTheTurningPointBeforeTheStackIsHopeless) {
    Recording recording = playedByBot({.rules = "modern"}, {}, 10);
    while (!recording.game().over()) {
        tap(recording, Action::HardDrop);
    }
    const Mistake first = reviewOf(recording).mistakes.at(0);
    EXPECT_EQ(first.kind(), MistakeKind::TurningPoint);
    EXPECT_GT(first.decision.game.well().stackHeight(), 10);
    EXPECT_LE(first.decision.game.well().stackHeight(), 15);
    EXPECT_EQ(first.verdict.followUp.size(), 4U);
}

TEST(TheCoach, JudgesAPieceWhoseKeysFallInTheMillisecondOfItsSpawn) {
    Recording recording = played({.queue = "OOO", .board = "######..######", .piece = "O:0:6:9"}, {Action::HardDrop});
    recording.advanceTo(recording.game().player().spawnDue);
    tap(recording, Action::Left);
    tap(recording, Action::HardDrop);
    EXPECT_EQ(reviewOf(recording).mistakes.at(0).decision.piece, 2);
}

TEST(TheCoach, FollowsTheModeInSprintAndDig) {
    using enum Action;
    Recording sprint = played({.rules = "modern", .mode = "sprint", .queue = "OOOOIJ"},
                              {HardDrop, Left, Left, Left, Left, HardDrop, Right, Right, HardDrop});
    sprint.advanceTo(3s);
    for (const Action action : {Left, Left, HardDrop}) {
        tap(sprint, action);
    }
    EXPECT_EQ(kindsIn(sprint), (Kinds{"hesitation", "finesse"}));

    Recording dig = record({.rules = "modern", .mode = "dig", .queue = "OOOOOO"});
    const int hole = std::countr_one(dig.game().well().row(9));
    place(dig, {*dig.game().rules().kindOf('O'), 0, {std::min(hole, 8), 10}});
    EXPECT_EQ(kindsIn(dig), Kinds{"buried_garbage"});
}

TEST(TheCoach, FollowsEitherSideOfVersus) {
    using enum Action;
    const auto tapAt = [](Recording& recording, int seat, const std::vector<Action>& taps) {
        for (const Action action : taps) {
            recording.feed(KeyChange{action, Edge::Press}, nullptr, seat);
            recording.feed(KeyChange{action, Edge::Release}, nullptr, seat);
        }
    };
    Recording high =
        record({.rules = "modern", .mode = "versus", .queue = "IOSZLJ", .board = repeatedRow("#########.", 17)});
    tapAt(high, 0, {Left, Left, Left, HardDrop});
    EXPECT_EQ(kindsIn(high), Kinds{"late_attack"});

    Recording attacked =
        record({.rules = "modern", .mode = "versus", .queue = "IIOSZLJ", .board = repeatedRow("#########.", 9)});
    tapAt(attacked, 0, {TurnCw, Right, Right, Right, Right, HardDrop});
    attacked.advanceTo(100ms);
    tapAt(attacked, 1, {HardDrop});
    EXPECT_EQ(kindsIn(attacked, 0), Kinds{});
    EXPECT_EQ(kindsIn(attacked, 1), Kinds{"missed_defence"});
}

TEST(TheCoach, NamesTheCostliestHabitAndItsTrend) {
    const Replay careless = played({.rules = "modern", .queue = "OIOOOO"}, std::vector(2, Action::HardDrop)).replay();
    const Replay careful = playedByBot({.rules = "modern"}, {}, 8).replay();
    const auto habitOf = [](const std::vector<Replay>& games) { return costliestHabit(games, [] { return true; }); };
    EXPECT_FALSE(habitOf({careful}));
    EXPECT_EQ(habitOf({careless}).value().kind, MistakeKind::Hole);
    EXPECT_EQ(habitOf({careless}).value().trend, Habit::Trend::Unknown);
    EXPECT_EQ(habitOf({careless, careless, careless, careful}).value().trend, Habit::Trend::Better);
    EXPECT_EQ(habitOf({careful, careful, careless, careful}).value().trend, Habit::Trend::Worse);
}

TEST(TheCoach, IsQuietAboutASoundGame) {
    EXPECT_EQ(reviewOf(playedByBot({.rules = "modern"}, {}, 30)).mistakes.size(), 0U);
}

} // namespace
} // namespace deepwell
