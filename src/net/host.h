#pragma once

#include "net/discovery.h"
#include "net/hash_check.h"
#include "net/room.h"
#include "rules/game_choice.h"

#include <list>

namespace deepwell::inline net {

/// What the host has chosen to play. It can be changed between matches.
struct HostOptions {
    Ruleset ruleset;
    bool together = false;
    int roundsToWin = 1;
    /// The levels of the computers that fill the last seats. A guest who is admitted takes the place of one if need be.
    std::vector<int> computers;
    /// If this is given, whoever asks is admitted, and a match starts only with exactly this many seats.
    std::optional<int> fixedSeats;
    /// The seed of the next match.
    std::uint64_t seed = 0;

    [[nodiscard]] int mostPlayers() const { return together ? 2 : fixedSeats.value_or(mostSeats); }
    [[nodiscard]] Offer offer() const {
        return {ruleset.id, ruleset.name, together, roundsToWin, startNameOf(*ruleset.rules)};
    }
};

/// The host's side of a room. It listens, admits guests, starts the matches and relays every stream.
class Host : public Room {
public:
    /// Someone who has said hello, as the host's lobby lists them.
    struct Visitor {
        int id = 0;
        SeatSetup player;
        Ip ip = anyIp;
        /// It is empty until they are admitted.
        std::optional<int> seat;
    };

    /// Throws InputError if it can't listen on the port. `id` is that of its adverts.
    Host(Network& network, std::uint16_t port, Member self, HostOptions options, std::uint32_t id);
    ~Host() override;

    void update(Millis now) override;
    void setReady(bool ready) override { ready_ = ready && !playing(); }
    [[nodiscard]] bool ready() const override { return ready_; }
    [[nodiscard]] Roster roster() const override;
    [[nodiscard]] bool settled() const override;

    /// Does nothing if people have all the seats, or during a match.
    void admit(int id);
    void remove(int id);
    [[nodiscard]] std::vector<Visitor> visitors() const;
    /// How many seats people have, the host included.
    [[nodiscard]] int people() const;

    [[nodiscard]] HostOptions& options() { return options_; }
    [[nodiscard]] std::uint16_t port() const { return listener_->port(); }
    [[nodiscard]] bool canBeFound() const { return advertiser_.works(); }

private:
    struct Client {
        int id;
        Peer peer;
        Millis connectedAt;
        /// It is empty until they have said hello.
        std::optional<SeatSetup> player;
        bool admitted = false;
        bool ready = false;
        std::optional<int> pingMs;
        /// Their seat in the latest match, if they had one.
        std::optional<int> matchSeat;
        HashCheck hashes;
        Roster rosterSent;

        [[nodiscard]] bool seated() const { return admitted && peer.open(); }
    };

    void acceptConnections(Millis now);
    void handle(Client& client, const Message& message, Millis now);
    void greet(Client& client, const Hello& hello);
    void relay(const Client& from, const Inputs& inputs);
    void drop(Client& client, Reason reason);
    void runMatch(Millis now);
    void startIfReady(Millis now);
    void sendRosters(Millis now);
    void sendToPlayers(const Message& message, const Client* except = nullptr);
    [[nodiscard]] std::optional<int> seatOf(const Client& client) const;
    [[nodiscard]] std::vector<SeatSetup> seats() const;

    std::unique_ptr<Listener> listener_;
    Advertiser advertiser_;
    Member self_;
    HostOptions options_;
    std::uint32_t id_;
    /// They are in the order in which they connected, which is also the order of their seats.
    std::list<Client> clients_;
    int nextId_ = 0;
    bool ready_ = false;
    /// The address that was last turned away for its version, which is news only once.
    Ip mismatched_ = anyIp;
    Offer offered_;
    Millis pingDue_ = Millis::min();
};

} // namespace deepwell::inline net
