#include "net/guest.h"

#include "net/address.h"
#include "replay/setup_packing.h"
#include "text/input_error.h"
#include "text/words.h"

namespace deepwell::inline net {
namespace {

constexpr Millis timeToAnswer{6000};
/// The host drops whoever holds up the match, so a guest gives it the time to do that first.
constexpr Millis longestWaitAsGuest = longestSilence + Millis(3000);

} // namespace

Guest::Guest(Network& network, Endpoint host, Member self, Millis now)
    : address_(host), host_(network.connect(host), hostLimits, now), self_(std::move(self)), joinedAt_(now) {
    host_.send(Hello{.player = self_.player});
}

void Guest::update(Millis now) {
    for (const Message& message : host_.receive(now)) {
        try {
            handle(message, now);
        } catch (const InputError&) {
            end(Reason::Invalid);
        }
    }
    if (roster_.seats.empty() && !match() && now - joinedAt_ >= timeToAnswer) {
        end(Reason::Silent);
    }
    if (match() && !closed()) {
        runMatch(now);
    }
}

void Guest::handle(const Message& message, Millis now) {
    if (closed()) {
        return;
    }
    if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
        end(goodbye->reason);
    } else if (const auto* roster = std::get_if<Roster>(&message)) {
        if (!roster_.seats.empty() && roster_.offer != roster->offer) {
            setReady(false);
        }
        roster_ = *roster;
    } else if (std::holds_alternative<Ping>(message)) {
        host_.send(message);
    } else if (const auto* next = std::get_if<MatchStart>(&message); next != nullptr && agreedToStart_) {
        start(*next, now);
    } else if (const auto* inputs = std::get_if<Inputs>(&message); inputs != nullptr && match()) {
        match()->accept(*inputs);
    } else if (const auto* checksum = std::get_if<Checksum>(&message); checksum != nullptr && match()) {
        hashes_.receive(*checksum);
    } else if (const auto* departure = std::get_if<Departure>(&message); departure != nullptr && match()) {
        onDeparture(*departure);
    } else {
        end(Reason::Invalid);
    }
}

void Guest::start(const MatchStart& start, Millis now) {
    Replay offered;
    BitReader in(start.setup);
    unpackSetup(in, offered);
    MatchSetup& setup = offered.setup;
    // Any other mode could put a record or stars into this player's history.
    const bool knownMode = setup.mode == versusMode() || setup.mode == togetherMode();
    const bool even = setup.countdown == matchCountdown &&
                      std::ranges::max(setup.wells, {}, &WellSetup::handicap).handicap == 0 &&
                      std::ranges::max(setup.seats, {}, &SeatSetup::piecesPerMinute).piecesPerMinute == 0;
    if (!knownMode || !even || start.seat == 0 || start.seat >= setup.seatCount() ||
        setup.seats[start.seat].handling != self_.player.handling ||
        setup.seats[start.seat].computerLevel != self_.player.computerLevel) {
        throw InputError({"net.not_allowed"});
    }
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        setup.seats[seat].remote = seat != start.seat;
    }
    setup.seats[start.seat].name = self_.player.name;
    offered.ruleset.id = printable(offered.ruleset.id, longestPlayerName);
    ready_ = false;
    agreedToStart_ = false;
    hashes_ = {};
    for (Roster::Seat& seat : roster_.seats) {
        seat.ready = false;
    }
    begin(self_.record(std::move(offered.ruleset), setup), now, self_.thinking);
}

void Guest::onDeparture(Departure departure) {
    if (!playing()) {
        return;
    }
    if (departure.seat == 0 || !match()->expects(departure.seat)) {
        throw InputError({"net.not_allowed"});
    }
    tellGone(match()->setup().seats[departure.seat].name, departure.seat, departure.reason);
    match()->forfeit(departure.seat);
}

void Guest::runMatch(Millis now) {
    match()->update(now);
    for (const Inputs& inputs : match()->takeOutgoing(now)) {
        host_.send(inputs);
    }
    if (!hashes_.exchange(host_, match()->hashes())) {
        end(Reason::Desync);
    } else if (playing() && match()->clock().waited() >= longestWaitAsGuest) {
        end(Reason::Silent);
    }
}

void Guest::setReady(bool ready) {
    if (!playing() && std::exchange(ready_, ready) != ready) {
        agreedToStart_ = true;
        host_.send(Ready{ready});
    }
}

void Guest::end(Reason reason) {
    if (closed()) {
        return;
    }
    if (roster_.seats.empty() && !match() && (reason == Reason::Lost || reason == Reason::Silent)) {
        tell({"net.no_answer", {endpointText(address_)}});
    } else {
        tell({"net.ended." + std::string(reasonNames.at(static_cast<std::size_t>(reason)))});
    }
    host_.close(reason);
    markClosed(reason);
    if (playing()) {
        match()->breakOff();
    }
}

} // namespace deepwell::inline net
