#include "net/party.h"
#include "replay/setup_packing.h"

namespace deepwell {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

TEST(Address, IsReadAsPeopleTypeIt) {
    constexpr Ip ip = 0xC0A80105;
    EXPECT_EQ(endpointFromText(" 192.168.1.5 "), (Endpoint{ip, usualPort}));
    EXPECT_EQ(endpointFromText("192。168。1。５：4000"), (Endpoint{ip, 4000}));
    EXPECT_EQ(endpointText(endpointFromText("LocalHost:9")), "127.0.0.1:9");
    for (const char* wrong : {"", "1.2.3", "1.2.3.256", "1.2.3.4:", "1.2.3.4:65536", "1.2.3.4:1:2", "example.org"}) {
        EXPECT_THROW(endpointFromText(wrong), InputError) << wrong;
    }
}

TEST(Message, EveryKindComesBackAsItWasSentAndNoneIsReadFromAPart) {
    const std::vector<Message> messages{Hello{.player = {"小明", {.dasMs = 90}, 2}},
                                        Goodbye{Reason::Desync},
                                        Roster{{"a", "b", true, 3}, {{"x", 0, true}, {"y", 5, false, 12}}, 1},
                                        Ready{false},
                                        Ping{65'535},
                                        MatchStart{3, "setup"},
                                        Inputs{2, 50ms, 900ms, 4, "track"},
                                        Checksum{UINT64_MAX},
                                        Departure{1, Reason::Lost}};
    ASSERT_THAT(messages, SizeIs(std::variant_size_v<Message>));
    for (const Message& message : messages) {
        const std::string bytes = encodeMessage(message);
        EXPECT_TRUE(decodeMessage(bytes) == message) << message.index();
        EXPECT_THROW(decodeMessage(bytes.substr(0, bytes.size() - 1)), InputError) << message.index();
    }
}

TEST(Message, ANameArrivesAsPlainTextOfLimitedLength) {
    BitWriter out;
    out.text("a\x1B[2J\nb");
    out.text(std::string(longestPeerName + 1, 'x'));
    BitReader in(out.bytes());
    EXPECT_THAT(unpackPeerName(in), testing::Not(testing::ContainsRegex("\x1B|\n")));
    EXPECT_THROW(unpackPeerName(in), InputError);
}

TEST(Discovery, AHostIsListedAtOnceAndForgottenWhenItStops) {
    Party party;
    FakeNetwork network(party.lan, 9);
    HostSearch search(network);
    const auto searchFor = [&](Millis time) {
        party.passUntil([&, end = party.lan.now + time] {
            search.update(party.lan.now);
            return party.lan.now >= end;
        });
        return search.found();
    };
    EXPECT_EQ(searchFor(50ms),
              (std::vector<Advert>{{7, party.hostAddress(), true, "Host", {"modern", "Modern", false, 1, "1"}, 3}}));
    party.start(1);
    EXPECT_EQ(searchFor(1s).at(0).freeSeats, 0);
    party.computers[0].room.reset();
    EXPECT_THAT(searchFor(3s), IsEmpty());
}

TEST(Discovery, AHostAnswersOnlyItsOwnSubnetAndNeverWithMoreThanItWasSent) {
    Party party;
    party.host().options().ruleset.id = party.host().options().ruleset.name = std::string(500, 'x');
    const auto answerTo = [&](int computer, std::size_t length) {
        FakeNetwork network(party.lan, computer);
        const auto socket = network.openDatagrams(0);
        socket->send({party.hostAddress(), "DWL?" + std::string(length - 4, '\0')});
        party.step();
        return socket->receive();
    };
    EXPECT_LT(answerTo(9, 256).value().bytes.size() + 2 * longestPeerName, 256U);
    EXPECT_FALSE(answerTo(9, 255));
    EXPECT_FALSE(answerTo(256 + 9, 256));
}

TEST(Lobby, ShowsNamesPingAndWhoIsReadyAndStartsOnlyWhenAllAre) {
    Party party;
    party.lan.delay = 40ms;
    Room& guest = party.addGuest();
    party.host().setReady(true);
    party.pass(1s);
    EXPECT_FALSE(guest.roster().ownSeat);
    party.host().admit(party.host().visitors().at(0).id);
    party.pass(1s);
    EXPECT_EQ(guest.roster().ownSeat, 1);
    EXPECT_EQ(guest.roster().seats, (std::vector<Roster::Seat>{{"Host", 0, true}, {"Guest1", 0, false, 80}}));
    guest.setReady(true);
    party.pass(200ms);
    EXPECT_TRUE(party.all(&Room::playing));
    EXPECT_EQ(party.match(1).setup().rules->width, 4);
}

TEST(Lobby, AChangeOfTheGameAsksEveryoneAgain) {
    Party party({.fixedSeats = 3});
    Room& guest = party.addGuest();
    party.everyRoom([](Room& each) { each.setReady(true); });
    party.pass(100ms);
    party.host().options().roundsToWin = 5;
    party.pass(100ms);
    EXPECT_FALSE(guest.ready());
    EXPECT_THAT(party.host().roster().seats, testing::Each(testing::Field(&Roster::Seat::ready, false)));
}

TEST(Lobby, SaysWhyAGuestCannotStay) {
    Party party({.together = true});
    const auto newsOfNext = [&party](const std::function<void()>& meanwhile = [] {}) {
        party.addGuest();
        party.pass(100ms);
        meanwhile();
        party.pass(7s);
        return party.computers.back().news;
    };
    EXPECT_EQ(newsOfNext([&] { party.host().remove(party.host().visitors().at(0).id); }),
              "The host has removed you from the game.");
    EXPECT_EQ(newsOfNext([&] { party.host().admit(party.host().visitors().at(0).id); }), "");
    EXPECT_EQ(newsOfNext(), "The game is full.");
    party.host().setReady(true);
    party.room(2).setReady(true);
    party.pass(100ms);
    EXPECT_EQ(newsOfNext(), "A match is being played. Join when it is over.");
    party.lan.unplugged = {party.hostAddress().ip};
    EXPECT_THAT(newsOfNext(), testing::StartsWith("No game answered at 10.0.0.1."));
}

/// A peer that sends whatever the test tells it to, beside an honest guest.
class RudeGuest : public testing::Test {
protected:
    void join() {
        party.addGuest().setReady(true);
        party.host().setReady(true);
        party.pass(50ms);
        connect();
        peer->send(Hello{.player = {"Rude"}});
        peer->send(Ready{});
        party.passUntil([this] { return party.all(&Room::playing); });
    }

    void connect() { peer.emplace(network.connect(party.hostAddress()), hostLimits, party.lan.now); }

    std::optional<Reason> goodbyeAfter(Millis time) {
        party.pass(time);
        for (const Message& message : peer->receive(party.lan.now)) {
            if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
                return goodbye->reason;
            }
        }
        return std::nullopt;
    }

    void expectDroppedAlone(Reason reason, Millis after = 50ms) {
        EXPECT_EQ(goodbyeAfter(after), reason);
        party.pass(2s);
        EXPECT_TRUE(party.all(&Room::playing));
        EXPECT_FALSE(party.match(1).clock().waiting());
        EXPECT_TRUE(party.match(1).shown().game(2).over());
        EXPECT_THAT(party.computers[1].news, testing::StartsWith("Rude "));
    }

    void sendInput(int seat, const Input& input, Millis at = 0ms) {
        Inputs inputs = stretchOf(std::vector<TimedInput>{{at, seat, input}}, seat, 0ms, at + 1ms);
        inputs.length = 10ms;
        peer->send(inputs);
    }

    Party party{{.fixedSeats = 3}, 0, ""};
    FakeNetwork network{party.lan, 9};
    std::optional<Peer> peer;
};

TEST_F(RudeGuest, MayPressItsOwnKeysAndGainsNothingByEnteringAnAttackThatNobodySent) {
    join();
    sendInput(2, KeyChange{Action::Left, Edge::Press});
    sendInput(2, Signal::Arrival);
    EXPECT_EQ(goodbyeAfter(200ms), std::nullopt);
    EXPECT_EQ(party.match(1).confirmed().replay().inputCount, 1);
}

TEST_F(RudeGuest, MayNotMoveAnotherSeat) {
    join();
    sendInput(1, KeyChange{Action::Left, Edge::Press});
    expectDroppedAlone(Reason::Invalid);
}

TEST_F(RudeGuest, MayNotEditItsWell) {
    join();
    sendInput(2, Edit(Undo{}));
    expectDroppedAlone(Reason::Invalid);
}

TEST_F(RudeGuest, MayNotSendAnInputFromBeyondItsClock) {
    join();
    sendInput(2, KeyChange{Action::Left, Edge::Press}, 10ms);
    expectDroppedAlone(Reason::Invalid);
}

TEST_F(RudeGuest, MayNotRunAhead) {
    join();
    peer->send(Inputs{2, 1200ms});
    expectDroppedAlone(Reason::Invalid);
}

TEST_F(RudeGuest, CannotGetAGuestWhoIsBehindBlamedForItsLead) {
    join();
    party.computers[1].asleepUntil = party.lan.now + 700ms;
    party.pass(600ms);
    peer->send(Inputs{2, 1500ms});
    expectDroppedAlone(Reason::Invalid);
}

TEST_F(RudeGuest, MayNotPressKeysWithoutEnd) {
    join();
    const std::vector<TimedInput> presses(200, {0ms, 2, KeyChange{Action::Left, Edge::Press}});
    peer->send(stretchOf(presses, 2, 0ms, 1ms));
    peer->send(stretchOf(presses, 2, 0ms, 1ms));
    expectDroppedAlone(Reason::Invalid);
}

TEST_F(RudeGuest, MayNotFlood) {
    join();
    for (int sent = 0; sent < 500; ++sent) {
        peer->send(Ready{});
    }
    expectDroppedAlone(Reason::Invalid);
}

TEST_F(RudeGuest, MayNotSendALongMessage) {
    join();
    peer->send(Inputs{2, 1ms, 0ms, 1, std::string(guestLimits.messageBytes, '\0')});
    expectDroppedAlone(Reason::Invalid);
}

TEST_F(RudeGuest, MayNotHoldUpTheMatchWhileItKeepsTalking) {
    join();
    for (int second = 0; second < 15; ++second) {
        peer->send(Inputs{2, 1ms});
        ASSERT_EQ(goodbyeAfter(1s), std::nullopt);
    }
    expectDroppedAlone(Reason::Silent, 1500ms);
}

TEST_F(RudeGuest, IsDroppedIfItsHashDiffers) {
    join();
    peer->send(Checksum{1});
    for (int stretch = 0; stretch < 34; ++stretch) {
        peer->send(Inputs{2, 100ms, 100ms});
        ASSERT_EQ(goodbyeAfter(100ms), std::nullopt);
    }
    peer->send(Inputs{2, 400ms});
    expectDroppedAlone(Reason::Desync, 500ms);
    EXPECT_FALSE(party.host().lastHashDiffers());
}

TEST_F(RudeGuest, IsFoundOutIfOnlyItsLastHashDiffers) {
    join();
    peer->send(Checksum{1});
    for (int stretch = 0; stretch < 30 && party.host().playing(); ++stretch) {
        party.tap(0, Action::HardDrop);
        party.tap(1, Action::HardDrop);
        peer->send(Inputs{2, 100ms, 100ms});
        party.pass(100ms);
    }
    EXPECT_TRUE(party.match(0).confirmed().match().over());
    EXPECT_EQ(goodbyeAfter(50ms), Reason::Desync);
    EXPECT_TRUE(party.host().lastHashDiffers());
}

TEST_F(RudeGuest, OfAnotherVersionIsToldSo) {
    for (const Hello& hello : {Hello{.protocol = protocolVersion + 1}, Hello{.engine = engineVersion + 1}}) {
        connect();
        peer->send(hello);
        EXPECT_EQ(goodbyeAfter(50ms), Reason::OtherVersion);
    }
    EXPECT_THAT(party.computers[0].news, testing::StartsWith("10.0.0.9 can't join"));
}

TEST_F(RudeGuest, MustSayHelloSoonAndCannotKeepOthersOutWithIdleConnections) {
    std::vector<std::unique_ptr<Connection>> idle(50);
    std::ranges::generate(idle, [this] { return network.connect(party.hostAddress()); });
    connect();
    const Room& guest = party.addGuest();
    EXPECT_EQ(goodbyeAfter(1s), std::nullopt);
    EXPECT_EQ(guest.roster().ownSeat, 1);
    EXPECT_EQ(std::ranges::count_if(idle, [](const auto& each) { return each->receive() && each->receive(); }), 6);
    EXPECT_EQ(goodbyeAfter(5s), Reason::Silent);
}

TEST(RudeHost, CannotStartAnythingButAFairMatchThatTheGuestIsReadyFor) {
    const auto startsWith = [](bool ready, const std::function<void(Replay&)>& change) {
        FakeLan lan;
        FakeNetwork network(lan, 1);
        const auto listener = network.listen(usualPort);
        Guest guest(network, {network.ip, usualPort}, {}, lan.now);
        guest.setReady(ready);
        Replay offered{Catalogue(installFolder()).load("modern"),
                       setupOf({.rules = "modern", .mode = "versus", .countdown = matchCountdown})};
        change(offered);
        BitWriter out;
        packSetup(out, offered);
        Peer host(listener->accept(), guestLimits, lan.now);
        host.send(MatchStart{1, out.bytes()});
        guest.update(lan.now);
        EXPECT_NE(guest.playing(), guest.closed());
        return guest.playing();
    };
    EXPECT_TRUE(startsWith(true, [](Replay&) {}));
    EXPECT_FALSE(startsWith(false, [](Replay&) {}));
    EXPECT_FALSE(startsWith(true, [](Replay& offered) { offered.setup.mode.id = "stage"; }));
    EXPECT_FALSE(startsWith(true, [](Replay& offered) { offered.setup.seats[1].handling.dasMs = 300; }));
    EXPECT_FALSE(startsWith(true, [](Replay& offered) { offered.setup.wells[1].handicap = 5; }));
    EXPECT_FALSE(startsWith(true, [](Replay& offered) {
        Rules rules = *offered.ruleset.rules;
        rules.height = 1000;
        offered.ruleset.rules = std::make_shared<const Rules>(rules);
    }));
}

} // namespace
} // namespace deepwell
