#include "core/match.h"
#include "core/movement.h"
#include "core/state_hash.h"
#include "support/random_play.h"

#include <bit>
#include <numeric>

namespace deepwell {
namespace {

MatchSetup versus(Scene scene) {
    scene.mode = "versus";
    return setupOf(scene);
}

Game shared(Scene scene) {
    scene.mode = "together";
    return Game(setupOf(scene));
}

template <typename Played>
void tapAt(Played& played, int seat, Action action, int times = 1) {
    for (; times > 0; --times) {
        played.feed(KeyChange{action, Edge::Press}, nullptr, seat);
        played.feed(KeyChange{action, Edge::Release}, nullptr, seat);
    }
}

/// So narrow that random keys clear rows and attack.
constexpr const char* duelOfSquares =
    "width = 4\nspawn_column = 'middle'\nrandom_state = false\nrandomizer = 'bag'\npieces.O.shape = \"##\\n##\"";

RC_GTEST_PROP(AnyMatch, AccountsForEveryRowAndMirrorsWhenTheSidesSwap, ()) {
    MatchSetup setup = versus({.rules = *rc::gen::elementOf(builtInRulesets()),
                               .set = duelOfSquares,
                               .seed = *rc::gen::arbitrary<std::uint64_t>(),
                               .countdown = 50ms});
    setup.roundsToWin = 2;
    Match match(setup);
    Match mirrored(setup);
    Random random(setup.seed, Stream::Cosmetic);
    for (int step = 0; step < 150; ++step) {
        const int seat = random.below(2);
        const Action side = random.below(2) == 0 ? Action::Left : Action::Right;
        const Millis until = match.now() + Millis(random.below(3) * random.below(300));
        match.advanceTo(until);
        // The mirror takes its time in slices, which must make no difference either.
        mirrored.advanceTo(until - 100ms);
        mirrored.advanceTo(until);
        for (const Action action : {side, Action::HardDrop}) {
            tapAt(match, seat, action);
            tapAt(mirrored, 1 - seat, action);
        }
        for (int from = 0; from < match.wells(); ++from) {
            const GarbageQueue& target = match.game(1 - from).garbageQueue();
            GarbageQueue source = match.game(from).garbageQueue();
            const std::vector<int> onTheWay = source.takeOutgoing();
            RC_ASSERT(source.counts().sent == target.counts().entered + target.counts().cancelled + target.waiting() +
                                                  std::accumulate(onTheWay.begin(), onTheWay.end(), 0));
            RC_ASSERT(match.game(from) == mirrored.game(1 - from));
            RC_ASSERT(match.totals(from) == mirrored.totals(1 - from));
        }
    }
}

TEST(AMatch, SendsAnAttackAtTheEndOfTheTickAndLetsItInWithOneHole) {
    Match match(versus({.rules = "modern", .queue = "II", .board = "#........./" + repeatedRow("#####.####", 4)}));
    tapAt(match, 0, Action::TurnCw);
    tapAt(match, 0, Action::HardDrop);
    EXPECT_EQ(match.game(1).garbageQueue().waiting(), 0);
    match.advanceTo(1ms);
    EXPECT_EQ(match.game(1).garbageQueue().waiting(), 4);
    Match cancelling = match;
    tapAt(cancelling, 1, Action::TurnCw);
    tapAt(cancelling, 1, Action::HardDrop);
    EXPECT_TRUE(cancelling.game(1).garbageQueue().counts() == (GarbageQueue::Counts{.cancelled = 4}));
    tapAt(match, 1, Action::HardDrop);
    const Well& well = match.game(1).well();
    EXPECT_EQ(match.game(1).garbageRows(), 4);
    EXPECT_TRUE(std::popcount(well.row(0)) == 9 && well.row(0) == well.row(3));
}

TEST(AMatch, LetsInTenRowsAtALockAndTheOldestFirst) {
    // Each upright bar fills the gap of four rows, and sends four.
    Match match(versus({.queue = "IIIII", .board = repeatedRow("#######.######", 12)}));
    for (int quad = 0; quad < 3; ++quad) {
        tapAt(match, 0, Action::HardDrop);
        match.advanceTo(match.now() + 200ms);
    }
    tapAt(match, 1, Action::Left);
    tapAt(match, 1, Action::HardDrop);
    EXPECT_EQ(match.game(1).garbageRows(), 10);
    EXPECT_EQ(match.game(1).garbageQueue().waiting(), 2);
    Random holes(0, Stream::Attacks);
    for (const int row : {9, 5, 1}) {
        EXPECT_EQ(match.game(1).well().at({holes.below(14), row}), emptyCell);
    }
}

TEST(AMatch, IsADrawWhenBothTopOutInOneTickAndGoesOnToItsRounds) {
    MatchSetup setup = versus({});
    setup.roundsToWin = 2;
    Match match(setup);
    for (const int losers : {2, 1, 1}) {
        for (int seat = 0; seat < losers; ++seat) {
            tapAt(match, seat, Action::HardDrop, 40);
        }
        match.advanceTo(match.now() + Match::restBetweenRounds);
    }
    EXPECT_TRUE(match.over());
    EXPECT_EQ((std::array{match.draws(), match.totals(0).wins, match.totals(1).wins}), (std::array{1, 0, 2}));
}

TEST(AMatch, KeepsItsGravityAsTheLevelRises) {
    Match match(versus({.rules = "modern", .set = "level_by = 'pieces'\nlevel_step = 1"}));
    const Micros atFirst = match.game().rowTime();
    tapAt(match, 0, Action::HardDrop);
    EXPECT_EQ(match.game().tally().level, 2);
    EXPECT_EQ(match.game().rowTime(), atFirst);
}

TEST(AMatch, RaisesGarbageFromTwoMinutesOn) {
    MatchSetup setup = versus({.rules = "modern", .set = "fall_ms = [60000]"});
    setup.wells.back().handicap = 3;
    Match match(setup);
    match.advanceTo(2min - 1ms);
    EXPECT_EQ(match.game(0).garbageRows(), 0);
    match.advanceTo(2min);
    EXPECT_EQ(std::pair(match.game(0).garbageRows(), match.game(1).garbageRows()), std::pair(1, 4));
    match.advanceTo(10min);
    EXPECT_EQ(match.totals(0).wins, 1);
}

/// Each upright bar fills the gap of four rows, and sends four.
Match fourWithQuadsReady() {
    return Match(versus({.queue = "IIIII", .board = repeatedRow("#######.######", 16), .seats = 4}));
}

std::vector<int> waitingAfterAQuadOf(Match& match, int seat) {
    tapAt(match, seat, Action::HardDrop);
    match.advanceTo(match.now() + 200ms);
    std::vector<int> waiting(match.wells());
    for (int well = 0; well < match.wells(); ++well) {
        waiting[well] = match.game(well).garbageQueue().waiting();
    }
    return waiting;
}

void topOut(Match& match, int seat) {
    // The first piece covers the gap, so that none of the others clears a row.
    tapAt(match, seat, Action::TurnCw);
    tapAt(match, seat, Action::HardDrop, 40);
    match.advanceTo(match.now() + 1ms);
}

TEST(AMatchOfFour, SendsEachAttackToTheNextOpponentInTurn) {
    Match match = fourWithQuadsReady();
    EXPECT_EQ(waitingAfterAQuadOf(match, 1), (std::vector{0, 0, 4, 0}));
    EXPECT_EQ(waitingAfterAQuadOf(match, 1), (std::vector{0, 0, 4, 4}));
    EXPECT_EQ(waitingAfterAQuadOf(match, 1), (std::vector{4, 0, 4, 4}));
    EXPECT_EQ(match.targetOf(1), 2);
}

TEST(AMatchOfFour, PassesOverThoseWhoAreOutAndEndsWithTheLastOneStanding) {
    Match match = fourWithQuadsReady();
    topOut(match, 1);
    EXPECT_FALSE(match.resting());
    EXPECT_EQ(waitingAfterAQuadOf(match, 0), (std::vector{0, 0, 4, 0}));
    topOut(match, 0);
    topOut(match, 2);
    EXPECT_TRUE(match.over());
    EXPECT_EQ(match.winner(), 3);
    EXPECT_EQ(match.wins(), (std::vector{0, 0, 0, 1}));
}

RC_GTEST_PROP(AMatchOfAnySize, DeliversEveryRowThatIsSent, ()) {
    Match match(versus({.rules = "modern", .set = duelOfSquares, .seats = *rc::gen::inRange(2, mostSeats + 1)}));
    Random random(*rc::gen::arbitrary<std::uint64_t>(), Stream::Cosmetic);
    for (int step = 0; step < 200 && !match.over(); ++step) {
        const int seat = random.below(match.seats());
        tapAt(match, seat, match.player(seat).piecesLocked % 2 == 0 ? Action::Left : Action::Right);
        tapAt(match, seat, Action::HardDrop);
        match.advanceTo(match.now() + Millis(1 + random.below(100)));
        int underWay = 0;
        for (int well = 0; well < match.wells(); ++well) {
            const GarbageQueue& queue = match.game(well).garbageQueue();
            underWay += queue.counts().sent - queue.counts().entered - queue.counts().cancelled - queue.waiting();
        }
        RC_ASSERT(underWay == 0);
    }
}

TEST(ASharedWell, HasEveryPieceLiftedByGarbage) {
    Game game = shared({.rules = "modern", .queue = "OOOO"});
    for (int seat = 0; seat < game.seats(); ++seat) {
        game.apply(Action::SoftDrop, Edge::Press, nullptr, seat);
    }
    while (cornerOf(game).y > 0) {
        wait(game, 10ms);
    }
    ASSERT_EQ(cornerOf(game.seenFrom(1)).y, 0);
    game.raiseGarbage(2);
    EXPECT_EQ(std::pair(cornerOf(game).y, cornerOf(game.seenFrom(1)).y), std::pair(2, 2));
}

void expectApart(const Game& game) {
    for (int seat = 0; seat < game.seats(); ++seat) {
        if (const std::optional<Piece>& piece = game.player(seat).piece) {
            RC_ASSERT(fits(game.rules(), game.seenFrom(seat).well(), *piece));
        }
    }
}

RC_GTEST_PROP(ASharedWell, NeverOverlapsNeverLocksInMidAirAndNeverDeadlocks, ()) {
    const auto set = *rc::gen::element<std::string>(
        "width = 14", "width = 5\nspawn_column = 'middle'", duelOfSquares,
        "width = 6\nspawn_column = 'middle'\nrandomizer = 'bag'\npieces.U.shape = \"##.\\n#..\\n##.\"");
    Game game = shared({.rules = *rc::gen::elementOf(builtInRulesets()),
                        .set = set,
                        .handling = randomHandling(),
                        .seed = *rc::gen::arbitrary<std::uint64_t>()});
    for (const RandomStep& step : randomSteps()) {
        wait(game, step.wait);
        const Well before = game.well();
        EventLog events;
        game.apply(step.action, step.edge, &events, static_cast<int>(step.wait.count() % 2));
        expectApart(game);
        if (const auto lock = std::ranges::find(events, EventKind::Locked, &GameEvent::kind); lock != events.end()) {
            RC_ASSERT(!shifted(game.rules(), before, *lock->piece, {0, -1}));
        }
    }
    for (int checks = 0; checks < 3 && !game.over(); ++checks) {
        const int pieces = game.tally().pieces;
        wait(game, 45s);
        RC_ASSERT(game.over() || game.tally().pieces > pieces);
    }
}

TEST(ASharedWell, SpawnsApartAndHoldsAPieceUpWithoutLockingIt) {
    Game game = shared({.queue = "OOOO"});
    EXPECT_EQ(std::pair(cornerOf(game).x, cornerOf(game.seenFrom(1)).x), std::pair(3, 9));
    tapAt(game, 0, Action::Right, 9);
    EXPECT_EQ(cornerOf(game).x, 7);
    tapAt(game, 1, Action::SoftDrop, 9);
    tapAt(game, 0, Action::Right);
    tapAt(game, 0, Action::HardDrop);
    EXPECT_EQ(game.tally().pieces, 0);
    EXPECT_EQ(cornerOf(game).y, cornerOf(game.seenFrom(1)).y + 2);
    tapAt(game, 1, Action::Right, 2);
    wait(game, 100ms);
    EXPECT_EQ(stackOf(game), "........OO..../........OO....");
}

TEST(ASharedWell, MakesASpawnWaitForThePartnersPiece) {
    Game game = shared({.queue = "OOOO"});
    tapAt(game, 0, Action::SoftDrop, 5);
    tapAt(game, 1, Action::Left, 6);
    tapAt(game, 0, Action::HardDrop);
    wait(game, 100ms);
    EXPECT_FALSE(game.over() || game.player().piece);
    tapAt(game, 1, Action::Right, 2);
    wait(game, 20ms);
    EXPECT_TRUE(game.player().piece);
}

TEST(ASharedWell, TakesThePartnersPieceDownWithTheRowsAroundIt) {
    Game game = shared(
        {.queue = "OOOO", .board = "...........###/............../............../###..#########/###..#########"});
    tapAt(game, 1, Action::SoftDrop, 30);
    tapAt(game, 1, Action::Right, 3);
    tapAt(game, 0, Action::HardDrop);
    EXPECT_EQ(game.tally().lines, 2);
    EXPECT_EQ(cornerOf(game.seenFrom(1)), (Point{12, 0}));
}

} // namespace
} // namespace deepwell
