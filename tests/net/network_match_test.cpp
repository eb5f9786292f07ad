#include "core/state_hash.h"
#include "net/party.h"
#include "replay/playback.h"
#include "replay/replay_file.h"

namespace deepwell {
namespace {

using testing::HasSubstr;

/// Every clear attacks, so that a few random keys send garbage.
constexpr const char* eagerWell = "width = 4\nheight = 12\nspawn_column = 'middle'\nattack_lines = [1, 2, 3, 4]";

void pressAtRandom(Party& party, Random& random) {
    for (Party::Computer& each : party.computers) {
        if (each.room && each.asleepUntil <= party.lan.now && random.below(3) == 0) {
            NetworkMatch& match = *each.room->match();
            match.feed(KeyChange{static_cast<Action>(random.below(actionCount)), static_cast<Edge>(random.below(2))},
                       match.setup().ownSeat());
        }
    }
}

/// Now and then a computer sleeps or is unplugged for a while, and at most once one is gone for good.
void disturb(Party& party, Random& random, bool& someoneWent) {
    Party::Computer& victim = party.computers[random.below(static_cast<int>(party.computers.size()))];
    const int dice = random.below(900);
    if (dice < 2) {
        victim.asleepUntil = party.lan.now + Millis(random.below(3000));
    } else if (dice < 4) {
        party.lan.unplugged = {victim.network.ip};
    } else if (dice < 20) {
        party.lan.unplugged.clear();
    } else if (dice == 20 && !std::exchange(someoneWent, true)) {
        victim.room.reset();
    }
}

class Schedules : public testing::TestWithParam<int> {};

TEST_P(Schedules, AllWhoStayEndWithTheSameMatchAndAReplayThatVerifies) {
    constexpr int seedsInATest = 20;
    int attacks = 0;
    int finishedWithoutOne = 0;
    for (int seed = GetParam() * seedsInATest; seed < (GetParam() + 1) * seedsInATest; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed, Stream::Cosmetic);
        const bool together = seed % 4 == 0;
        Party party({.together = together, .roundsToWin = 1 + seed % 2, .seed = random.next()}, 0, eagerWell);
        party.lan.delay = Millis(random.below(150));
        party.lan.jitterMs = random.below(80);
        party.start(together ? 1 : 1 + random.below(3));
        bool someoneWent = false;
        while (!party.all(&Room::settled)) {
            ASSERT_LT(party.lan.now, 10min);
            pressAtRandom(party, random);
            disturb(party, random, someoneWent);
            party.step(Millis(1 + random.below(40)));
        }
        std::set<std::pair<std::string, std::uint64_t>> ends;
        for (const Party::Computer& each : party.computers) {
            if (!each.room) {
                continue;
            }
            const Replay replay = decodeReplay(encodeReplay(each.room->match()->confirmed().replay()), "");
            const Match match = verified(replay);
            ASSERT_THAT(each.news, testing::AnyOf("", HasSubstr("has left")));
            ASSERT_TRUE(match.over() || someoneWent);
            if (match.over()) {
                ends.emplace(replay.inputs, stateHash(match));
                finishedWithoutOne += someoneWent ? 1 : 0;
            }
            attacks += match.totals(0).sent;
        }
        ASSERT_LE(ends.size(), 1U);
    }
    EXPECT_GT(attacks, 0);
    EXPECT_GT(finishedWithoutOne, 0);
}

INSTANTIATE_TEST_SUITE_P(NetworkMatch, Schedules, testing::Range(0, 15));

TEST(NetworkMatch, AKeyMovesThePieceAtOnceHoweverSlowTheNetworkIs) {
    for (const bool together : {false, true}) {
        Party party({.together = together}, 0, "");
        party.lan.delay = 300ms;
        party.start(1);
        party.pass(2s);
        const int column = party.match(1).shown().player(1).piece->box.x;
        party.tap(1, Action::Right);
        EXPECT_EQ(party.match(1).shown().player(1).piece->box.x, column + 1);
        EXPECT_EQ(party.match(0).shown().player(1).piece->box.x, column);
        party.pass(500ms);
        EXPECT_EQ(party.match(0).shown().player(1).piece->box.x, column + 1);
    }
}

TEST(NetworkMatch, InVersusNothingThatAWellHasShownIsEverTakenBack) {
    Party party({.seed = 5}, 3, "");
    party.lan.delay = 120ms;
    party.lan.jitterMs = 60;
    party.start(1, 3);
    std::map<Millis, Game> shown;
    while (party.lan.now < 25s) {
        party.step();
        shown.insert_or_assign(party.match(1).shown().now(), party.match(1).shown().game(1));
    }
    const Replay replay = party.match(1).confirmed().replay();
    Playback playback(replay);
    for (auto each = shown.begin(); each->first < replay.outcome.time; ++each) {
        playback.advanceTo({each->first});
        ASSERT_EQ(stateHash(playback.match().game(1)), stateHash(each->second)) << each->first.count();
    }
    EXPECT_GT(playback.match().game(1).garbageQueue().counts().entered, 0);
}

TEST(NetworkMatch, AnAttackArrivesAsSoonAsTheNetworkHasCarriedIt) {
    Party party({}, 3, "");
    party.lan.delay = 50ms;
    party.start(1);
    party.passUntil([&] { return party.match(0).shown().totals(0).sent > 0; });
    party.pass(150ms);
    EXPECT_EQ(party.match(1).shown().game(1).garbageQueue().waiting(), party.match(0).shown().totals(0).sent);
}

TEST(NetworkMatch, InASharedWellEachLockIsHeardOnce) {
    Party party({.together = true}, 1, "");
    party.lan.delay = 100ms;
    party.start(1, 1);
    party.pass(20s);
    for (const int computer : {0, 1}) {
        const auto locks = std::ranges::count(party.computers[computer].events, EventKind::Locked, &GameEvent::kind);
        const int pieces = party.match(computer).shown().game().tally().pieces;
        EXPECT_GT(pieces, 15);
        EXPECT_NEAR(locks, pieces, 1);
    }
}

TEST(NetworkMatch, ASeatSendsLessThanTwoKilobytesASecond) {
    Party party({}, 3, "");
    party.start(1, 3);
    party.pass(20s);
    EXPECT_LT(party.lan.bytesSent[party.computers[1].network.ip], 20U * 2000);
}

TEST(NetworkMatch, ACableThatIsOutForFiveSecondsMakesEveryoneWaitAndGoOn) {
    Party party({}, 0, "");
    party.start(2);
    party.pass(2s);
    party.lan.unplugged = {party.computers[2].network.ip};
    party.pass(5s);
    const Millis stoppedAt = party.match(1).clock().time();
    EXPECT_LT(stoppedAt, 1600ms);
    EXPECT_TRUE(party.match(1).clock().waiting());
    EXPECT_EQ(party.match(1).slowestSeat(), 2);
    party.lan.unplugged.clear();
    party.pass(1s);
    EXPECT_GT(party.match(1).clock().time(), stoppedAt + 900ms);
    EXPECT_EQ(party.computers[0].news + party.computers[1].news + party.computers[2].news, "");
}

TEST(NetworkMatch, APlayerWhoseWindowHungLosesNoTimeAndTheClocksMeetAgain) {
    Party party({}, 0, "");
    party.start(1);
    party.pass(2s);
    const Millis before = party.match(1).clock().time();
    party.computers[1].asleepUntil = party.lan.now + 4s;
    party.pass(4s);
    EXPECT_EQ(party.match(1).clock().time(), before);
    party.pass(8s);
    EXPECT_LT(abs(party.match(0).clock().time() - party.match(1).clock().time()), 150ms);
}

TEST(NetworkMatch, APlayerWhoIsGoneForGoodIsDroppedAndTheOthersPlayOn) {
    Party party({.roundsToWin = 2}, 0, "");
    party.start(2);
    party.pass(2s);
    party.lan.unplugged = {party.computers[2].network.ip};
    party.pass(18s);
    EXPECT_EQ(party.computers[1].news, "Guest2 has stopped answering.");
    EXPECT_EQ(party.computers[2].news, "The connection to the host was silent for too long.");
    EXPECT_TRUE(party.room(2).closed());
    party.passUntil([&] {
        party.tap(0, Action::HardDrop);
        return party.all(&Room::settled);
    });
    EXPECT_EQ(party.match(1).confirmed().match().wins(), (std::vector{0, 2, 0}));
}

TEST(NetworkMatch, AHostThatWasCutOffClaimsNoWinAndBlamesNobody) {
    for (const bool slept : {false, true}) {
        Party party({}, 0, "");
        party.start(2);
        party.passUntil([&] {
            party.tap(2, Action::HardDrop);
            return party.match(0).shown().game(2).over();
        });
        party.computers[0].asleepUntil = slept ? party.lan.now + 20s : 0s;
        party.lan.unplugged = {slept ? anyIp : party.hostAddress().ip};
        party.pass(21s);
        EXPECT_TRUE(party.match(0).finished());
        EXPECT_FALSE(party.match(0).confirmed().match().over());
        EXPECT_THAT(party.computers[0].news, HasSubstr(slept ? "was lost" : "stopped answering"));
    }
}

TEST(NetworkMatch, WhenTheHostOrTheLastGuestLeavesTheMatchSoFarIsKeptWithNoWinner) {
    for (const int leaver : {0, 1}) {
        Party party({}, 2, "");
        party.start(1, 2);
        party.pass(6s);
        party.computers[leaver].room.reset();
        party.pass(100ms);
        EXPECT_EQ(party.computers[1 - leaver].news, leaver == 0 ? "The host has left." : "Guest1 has left.");
        EXPECT_TRUE(party.match(1 - leaver).finished());
        const Match kept = verified(party.match(1 - leaver).confirmed().replay());
        EXPECT_FALSE(kept.over());
        EXPECT_GT(kept.totals(1).pieces, 2);
    }
}

TEST(NetworkMatch, TheHostsComputersPlayAndARematchDealsOtherPieces) {
    Party party({.computers = {2, 1}});
    party.start(1);
    const std::uint64_t seed = party.match(1).setup().seed;
    party.passUntil([&] { return party.all(&Room::settled); });
    EXPECT_GT(party.match(1).confirmed().match().totals(3).pieces, 3);
    party.start(0);
    EXPECT_NE(party.match(1).setup().seed, seed);
    party.passUntil([&] { return party.all(&Room::settled); });
    EXPECT_EQ(party.match(0).hashes(), party.match(1).hashes());
    EXPECT_EQ(party.computers[0].news + party.computers[1].news, "");
}

TEST(NetworkMatch, AnAttackThatItsTargetNeverEntersArrivesAllTheSame) {
    MatchSetup setup = setupOf({.rules = "modern", .mode = "versus", .queue = "II"});
    setup.mode.start.board = boardFromText(*setup.rules, "###....###");
    setup.seats[1].remote = true;
    Match match(setup);
    match.feed(KeyChange{Action::HardDrop, Edge::Press});
    match.advanceTo(Match::longestFlight);
    EXPECT_EQ(match.game(1).garbageQueue().waiting(), 0);
    EXPECT_FALSE(match.feed(Signal::Arrival, nullptr, 0));
    match.advanceTo(Match::longestFlight + 1ms);
    EXPECT_EQ(match.game(1).garbageQueue().waiting(), 10);
}

} // namespace
} // namespace deepwell
