#include "core/state_hash.h"
#include "net/address.h"
#include "net/guest.h"
#include "net/host.h"
#include "replay/playback.h"
#include "support/app_driver.h"

namespace deepwell {
namespace {

/// The app plays with a friend at another computer.
class NetworkPlay : public AppDriver {
protected:
    NetworkPlay() {
        meanwhile = [this] {
            lan.now = now;
            if (other) {
                other->update(now);
            }
        };
    }

    void openList() {
        open();
        clickThrough({"Rivals and friends", "Network play"});
        pass(600ms);
    }

    void joinFriend(bool together = false) {
        HostOptions options{
            .ruleset = Catalogue(installFolder()).load("modern"), .together = together, .fixedSeats = 2};
        options.ruleset.id = "../its-own";
        other = std::make_unique<Host>(otherNetwork, usualPort, friendAtLevel2, options, 1);
        other->setReady(true);
        openList();
        click("Join Mei");
        pass(100ms);
        hit(Key::Enter);
        pass(1700ms);
        ASSERT_TRUE(other->playing());
    }

    void dropUntil(const std::string& line) {
        for (int drops = 0; drops < 300 && !shows(line); ++drops) {
            hit(Key::Space);
            pass(50ms);
        }
        ASSERT_TRUE(shows(line)) << allText();
        pass(1500ms);
    }

    std::pair<GameRow, Replay> storedGame() {
        app.reset();
        GameStore store(folder.path());
        std::vector<GameRow> rows;
        store.use([&rows](GameTables& tables) { rows = tables.latest({}, 9); });
        return {rows.at(0), store.replayOf(rows.at(0))};
    }

    [[nodiscard]] int openSockets() const {
        const auto isOpen = [](const auto& entry) { return !entry.second.expired(); };
        return static_cast<int>(std::ranges::count_if(lan.listeners, isOpen) +
                                std::ranges::count_if(lan.mailboxes, isOpen));
    }

    Member friendAtLevel2{{.name = "Mei", .computerLevel = 2}, BotInput::Thinking::Blocking};
    FakeNetwork otherNetwork{lan, 2};
    std::unique_ptr<Room> other;
};

TEST_F(NetworkPlay, NoSocketIsOpenOutsideItAndOnlyAHostListens) {
    openClassic();
    EXPECT_EQ(openSockets(), 0);
    openList();
    EXPECT_TRUE(lan.listeners.empty());
    pass(3s);
    EXPECT_THAT(allText(), HasSubstr("then choose Join by address"));
    hit(Key::Enter);
    EXPECT_TRUE(shows("Address: 10.0.0.1"));
    EXPECT_EQ(openSockets(), 2);
    hit(Key::Escape, 2);
    EXPECT_EQ(openSockets(), 0);
}

TEST_F(NetworkPlay, AHostWhosePortIsTakenSaysSoAndUsesAnother) {
    const auto taken = network.listen(usualPort);
    openList();
    hit(Key::Enter);
    EXPECT_THAT(allText(), AllOf(HasSubstr("Port 29140 is taken"), HasSubstr("Address: 10.0.0.1:500")));
}

TEST_F(NetworkPlay, TheHostAdmitsAFriendAndOneKeyStartsTheRematch) {
    openList();
    hit(Key::Enter);
    other = std::make_unique<Guest>(otherNetwork, Endpoint{network.ip, usualPort}, friendAtLevel2, now);
    other->setReady(true);
    pass(100ms);
    clickThrough({"Let Mei in", "I'm ready"});
    dropUntil("Enter for a rematch");
    EXPECT_TRUE(other->settled());
    other->setReady(true);
    hit(Key::Enter);
    pass(100ms);
    EXPECT_TRUE(other->playing());
}

TEST_F(NetworkPlay, AGuestsHistoryHasTheWholeMatchFromTheirOwnSide) {
    joinFriend();
    dropUntil("Enter for a rematch");
    const Match theirs = other->match()->confirmed().match();
    hit(Key::Tab);
    passUntil([this] { return allText().find("Piece ") != std::string::npos; });
    EXPECT_THAT(allText(), Not(HasSubstr("Mei")));
    type({Key::Escape, Key::V, Key::E});
    EXPECT_THAT(allText(), AllOf(HasSubstr("Export"), Not(HasSubstr("Take over"))));
    EXPECT_THAT(utf8(filesIn(folder.path() / "replays", ".dwr").at(0).filename()),
                testing::StartsWith("network-versus-"));

    const auto [row, replay] = storedGame();
    EXPECT_EQ(stateHash(verified(replay)), stateHash(theirs));
    EXPECT_EQ(resultText(row), "0 : 1");
    EXPECT_EQ(row.pieces, theirs.totals(1).pieces);
    EXPECT_EQ(row.key.start, "computer2");
}

TEST_F(NetworkPlay, TheMenuAndALostFocusStopNobodyAndLetGoOfTheKeys) {
    joinFriend();
    down(Key::Left);
    app->handle(FocusLost{});
    hit(Key::Escape);
    pass(3s);
    EXPECT_TRUE(shows("The match goes on"));
    EXPECT_GT(other->match()->clock().time(), 3s);
    EXPECT_TRUE(other->match()->shown().player(1).keysDown.none());
}

TEST_F(NetworkPlay, NoPieceCanBePlacedWhileTheMatchWaits) {
    joinFriend();
    lan.unplugged = {network.ip};
    pass(5s);
    EXPECT_THAT(allText(), HasSubstr("Waiting for Mei"));
    hit(Key::Space, 3);
    lan.unplugged.clear();
    pass(1s);
    EXPECT_THAT(allText(), Not(HasSubstr("Waiting")));
    EXPECT_EQ(other->match()->shown().totals(1).pieces, 0);
}

TEST_F(NetworkPlay, TheMenuSaysWhomTheMatchWaitsFor) {
    joinFriend();
    hit(Key::Escape);
    lan.unplugged = {network.ip};
    pass(5s);
    EXPECT_THAT(allText(), AllOf(HasSubstr("The match is waiting"), HasSubstr("Waiting for Mei")));
    lan.unplugged.clear();
    pass(1s);
    EXPECT_TRUE(shows("The match goes on"));
}

TEST_F(NetworkPlay, AMatchThatIsBrokenOffSaysWhyAndIsKeptButCannotBeContinued) {
    joinFriend(true);
    hit(Key::Space);
    pass(500ms);
    other.reset();
    pass(2s);
    EXPECT_THAT(allText(), AllOf(HasSubstr("Match broken off"), HasSubstr("The host has left.")));
    hit(Key::Enter);
    EXPECT_TRUE(shows("Host a game"));
    const auto [row, replay] = storedGame();
    EXPECT_EQ(row.state, RowState::GivenUp);
    EXPECT_EQ(verified(replay).player(1).piecesLocked, 1);
}

TEST_F(NetworkPlay, AMatchThatTheProgramDiedInIsKeptAndClosed) {
    joinFriend();
    hit(Key::Space);
    const ScratchFolder afterDeath;
    passUntil([this] { return !GameStore(folder.path()).paused().empty(); });
    SqlConnection live(folder.path() / "deepwell.db");
    SqlConnection(afterDeath.path() / "deepwell.db").copyFrom(live);
    launch.playerFolder = afterDeath.path();
    open();
    EXPECT_FALSE(shows("Continue"));
    app.reset();
    EXPECT_EQ(SqlConnection(afterDeath.path() / "deepwell.db").number("SELECT state FROM games"), 3);
}

TEST_F(NetworkPlay, AGamepadCanEnterAnAddress) {
    openList();
    type({Key::PadDown, Key::PadA, Key::PadRight, Key::PadUp, Key::PadRight, Key::PadRight, Key::PadLeft});
    hit(Key::PadUp, 10);
    EXPECT_TRUE(shows("2._"));
}

TEST_F(NetworkPlay, AWrongAddressStaysInThePromptAndAnUnansweredOneIsNamed) {
    openList();
    click("Join by address");
    app->handle(TextEvent{"10.0.0"});
    hit(Key::Enter);
    EXPECT_THAT(allText(), HasSubstr("is not an address"));
    app->handle(TextEvent{".7"});
    hit(Key::Enter);
    pass(100ms);
    EXPECT_THAT(allText(), HasSubstr("No game answered at 10.0.0.7"));
}

} // namespace
} // namespace deepwell
