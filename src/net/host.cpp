#include "net/host.h"

#include "net/address.h"
#include "replay/setup_packing.h"
#include "text/input_error.h"

#include <algorithm>
#include <map>

namespace deepwell::inline net {
namespace {

constexpr int mostConnections = 8;
constexpr Millis timeToSayHello{5000};
constexpr Millis pingInterval{1000};

} // namespace

Host::Host(Network& network, std::uint16_t port, Member self, HostOptions options, std::uint32_t id)
    : listener_(network.listen(port)), advertiser_(network), self_(std::move(self)), options_(std::move(options)),
      id_(id), offered_(options_.offer()) {}

Host::~Host() {
    for (Client& client : clients_) {
        client.peer.close(Reason::Left);
    }
}

void Host::update(Millis now) {
    // All are read first, so that when one is dropped it is known which of the others are still there.
    std::map<int, std::vector<Message>> inboxes;
    for (Client& client : clients_) {
        inboxes[client.id] = client.peer.receive(now);
    }
    for (Client& client : clients_) {
        for (const Message& message : inboxes[client.id]) {
            try {
                handle(client, message, now);
            } catch (const InputError&) {
                drop(client, Reason::Invalid);
            }
        }
        if (!client.player && now - client.connectedAt >= timeToSayHello) {
            drop(client, Reason::Silent);
        }
    }
    runMatch(now);
    clients_.remove_if([](const Client& client) { return !client.peer.open(); });
    acceptConnections(now);
    startIfReady(now);
    sendRosters(now);
    advertiser_.answer({.id = id_,
                        .endpoint = {.port = port()},
                        .hostName = self_.player.name,
                        .offer = options_.offer(),
                        .freeSeats = playing() ? 0 : std::max(0, options_.mostPlayers() - people())});
}

void Host::acceptConnections(Millis now) {
    // Only a few are taken at a time, so that each has had the chance to say hello before it can be pushed out.
    for (int taken = 0; taken < 2; ++taken) {
        std::unique_ptr<Connection> connection = listener_->accept();
        if (!connection) {
            return;
        }
        clients_.push_back({nextId_++, Peer(std::move(connection), guestLimits, now), now});
        if (std::ssize(clients_) > mostConnections) {
            // The oldest that has not said hello makes room, or else the oldest that has not been admitted.
            const auto standing = [](const Client& each) { return std::pair(each.admitted, each.player.has_value()); };
            const auto least = std::ranges::min_element(clients_.begin(), std::prev(clients_.end()), {}, standing);
            least->peer.close(Reason::Full);
            clients_.erase(least);
        }
    }
}

void Host::handle(Client& client, const Message& message, Millis now) {
    if (!client.peer.open()) {
        return;
    }
    const auto* inputs = std::get_if<Inputs>(&message);
    if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
        drop(client, goodbye->reason);
    } else if (const auto* hello = std::get_if<Hello>(&message); hello != nullptr && !client.player) {
        greet(client, *hello);
    } else if (const auto* ping = std::get_if<Ping>(&message); ping != nullptr && client.player) {
        client.pingMs = static_cast<std::uint16_t>(now.count() - ping->sentAt);
    } else if (const auto* ready = std::get_if<Ready>(&message); ready != nullptr && client.player) {
        client.ready = ready->ready && !playing();
    } else if (const auto* checksum = std::get_if<Checksum>(&message); checksum != nullptr && client.matchSeat) {
        client.hashes.receive(*checksum);
    } else if (inputs != nullptr && client.matchSeat == inputs->seat) {
        relay(client, *inputs);
    } else {
        drop(client, Reason::Invalid);
    }
}

void Host::greet(Client& client, const Hello& hello) {
    if (!hello.sameVersion()) {
        if (!playing() && std::exchange(mismatched_, client.peer.ip()) != client.peer.ip()) {
            tellGone(ipText(client.peer.ip()), 0, Reason::OtherVersion);
        }
        drop(client, Reason::OtherVersion);
    } else if (playing() || people() >= options_.mostPlayers()) {
        drop(client, playing() ? Reason::Playing : Reason::Full);
    } else {
        client.player = hello.player;
        client.admitted = options_.fixedSeats.has_value();
        pingDue_ = Millis::min();
    }
}

void Host::relay(const Client& from, const Inputs& inputs) {
    if (playing()) {
        match()->accept(inputs);
        sendToPlayers(inputs, &from);
    }
}

void Host::admit(int id) {
    const auto client = std::ranges::find(clients_, id, &Client::id);
    if (client != clients_.end() && client->player && !playing() && people() < options_.mostPlayers()) {
        client->admitted = true;
        options_.computers.resize(std::min<std::size_t>(options_.computers.size(), options_.mostPlayers() - people()));
    }
}

void Host::remove(int id) {
    if (const auto client = std::ranges::find(clients_, id, &Client::id); client != clients_.end()) {
        drop(*client, Reason::Removed);
    }
}

void Host::drop(Client& client, Reason reason) {
    if (const std::optional<int> seat = seatOf(client)) {
        tellGone(client.player->name, playing() ? *client.matchSeat : *seat, reason);
    }
    const bool wasPlaying = client.seated() && playing();
    client.peer.close(reason);
    const auto answers = [](const Client& other) { return other.admitted && other.peer.responsive(); };
    if (wasPlaying && (people() == 1 || (reason != Reason::Left && std::ranges::none_of(clients_, answers)))) {
        // With no other computer to agree, the host can't tell whose fault it was, and so claims no win.
        match()->breakOff();
    } else if (wasPlaying) {
        match()->forfeit(*client.matchSeat);
        sendToPlayers(Departure{*client.matchSeat, reason});
    }
}

void Host::runMatch(Millis now) {
    if (!match()) {
        return;
    }
    match()->update(now);
    for (const Inputs& inputs : match()->takeOutgoing(now)) {
        sendToPlayers(inputs);
    }
    for (Client& client : clients_) {
        if (!client.seated() || !client.matchSeat) {
            continue;
        }
        if (!client.hashes.exchange(client.peer, match()->hashes())) {
            drop(client, Reason::Desync);
        } else if (playing() && match()->clock().waited() >= longestSilence &&
                   match()->slowestSeat() == client.matchSeat) {
            drop(client, Reason::Silent);
        }
    }
}

void Host::startIfReady(Millis now) {
    // A change to the game takes back everyone's readiness. The guests do that themselves when they hear of it.
    ready_ = std::exchange(offered_, options_.offer()) == options_.offer() && ready_;
    const std::vector<SeatSetup> players = seats();
    const auto holdsUp = [](const Client& client) { return client.admitted && !client.ready; };
    if (!ready_ || people() == 1 || std::ranges::any_of(clients_, holdsUp) ||
        std::ssize(players) > options_.mostPlayers() || std::ssize(players) < options_.fixedSeats) {
        return;
    }
    const GameChoice choice = multiplayerChoice(options_.ruleset, options_.together);
    MatchSetup setup = choice.setup(options_.seed, 0);
    options_.seed = Random(options_.seed, Stream::Pieces).next();
    setup.setSeats(players);
    setup.roundsToWin = options_.together ? 1 : options_.roundsToWin;
    setup.countdown = matchCountdown;
    BitWriter packed;
    packSetup(packed, {choice.ruleset, setup});
    for (Client& client : clients_) {
        client.matchSeat = seatOf(client);
        client.ready = false;
        client.hashes = {};
        client.rosterSent = {};
        if (client.matchSeat) {
            client.peer.send(MatchStart{*client.matchSeat, packed.bytes()});
        } else {
            client.peer.close(Reason::Playing);
        }
    }
    ready_ = false;
    begin(self_.record(choice.ruleset, setup), now, self_.thinking);
}

void Host::sendRosters(Millis now) {
    const bool pings = pingDue_ <= now;
    pingDue_ = pings ? now + pingInterval : pingDue_;
    Roster present = roster();
    for (Client& client : clients_) {
        if (client.player && pings) {
            client.peer.send(Ping{static_cast<std::uint16_t>(now.count())});
        }
        present.ownSeat = seatOf(client);
        if (client.player && !playing() && std::exchange(client.rosterSent, present) != present) {
            client.peer.send(present);
        }
    }
}

void Host::sendToPlayers(const Message& message, const Client* except) {
    for (Client& client : clients_) {
        if (client.matchSeat && &client != except) {
            client.peer.send(message);
        }
    }
}

std::optional<int> Host::seatOf(const Client& client) const {
    const auto place = std::ranges::find(clients_, client.id, &Client::id);
    return client.seated()
               ? std::optional(1 + static_cast<int>(std::ranges::count_if(clients_.begin(), place, &Client::seated)))
               : std::nullopt;
}

int Host::people() const {
    return 1 + static_cast<int>(std::ranges::count_if(clients_, &Client::seated));
}

std::vector<SeatSetup> Host::seats() const {
    std::vector<SeatSetup> players{self_.player};
    for (const Client& client : clients_) {
        if (client.seated()) {
            players.emplace_back(*client.player).remote = true;
        }
    }
    for (const int level : options_.computers) {
        if (std::ssize(players) < options_.mostPlayers() && !options_.together) {
            players.push_back({.computerLevel = level});
        }
    }
    return players;
}

Roster Host::roster() const {
    Roster roster{options_.offer(), {}, 0};
    for (const SeatSetup& seat : seats()) {
        roster.seats.push_back({seat.name, seat.computerLevel, roster.seats.empty() ? ready_ : true});
    }
    for (const Client& client : clients_) {
        if (const std::optional<int> seat = seatOf(client)) {
            roster.seats[*seat].ready = client.ready;
            roster.seats[*seat].pingMs = client.pingMs;
        }
    }
    return roster;
}

std::vector<Host::Visitor> Host::visitors() const {
    std::vector<Visitor> listed;
    for (const Client& client : clients_) {
        if (client.player && client.peer.open()) {
            listed.push_back({client.id, *client.player, client.peer.ip(), seatOf(client)});
        }
    }
    return listed;
}

bool Host::settled() const {
    return match() && match()->finished() && std::ranges::all_of(clients_, [this](const Client& client) {
               return !client.matchSeat || client.hashes.agreed() == match()->hashes().size();
           });
}

} // namespace deepwell::inline net
