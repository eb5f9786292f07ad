#include "screens/parts/roster_view.h"

#include "ui/text.h"
#include "ui/widgets.h"
#include "view/rivals.h"
#include "view/seat_colours.h"
#include "view/wording.h"

namespace deepwell::inline screens {
namespace {

void drawSeatCard(Canvas& canvas, const Strings& strings, const Roster& roster, int seat, Rect card) {
    const Roster::Seat& player = roster.seats[seat];
    drawPlate(canvas, card, seatColours.at(seat));
    Rect inner{card.x + 12, card.y + 6, card.w - 24, card.h - 12};
    if (player.computerLevel > 0) {
        drawPortrait(canvas, player.computerLevel, Mood::Calm, {inner.x, inner.y, smallArt, inner.h});
        inner = {inner.x + smallArt + 8, inner.y, inner.w - smallArt - 8, inner.h};
    }
    drawTitle(canvas, lobbyName(strings, player, seat), takeLine(inner, 2 * fontHeight),
              {seatColours.at(seat), Align::Left, 2});
    std::vector<std::string> notes;
    if (roster.ownSeat == seat) {
        notes.push_back(strings("two.you"));
    }
    if (seat == 0) {
        notes.push_back(strings("net.is_host"));
    }
    if (player.pingMs) {
        notes.push_back(strings("net.ping", {std::to_string(*player.pingMs)}));
    }
    drawLabel(canvas, joined(notes, " · "), inner, {theme::faint});
    drawLabel(canvas, strings(player.ready ? "net.ready" : "net.not_ready"), inner,
              {player.ready ? theme::lcd : theme::warning, Align::Right});
}

} // namespace

std::string nameOf(const Strings& strings, const Offer& offer) {
    return nameOf(strings, Edition{offer.rulesetId}, offer.rulesetName) + " · " +
           nameOf(strings, offer.together ? togetherMode() : versusMode());
}

std::string lobbyName(const Strings& strings, const Roster::Seat& player, int seat) {
    if (!player.name.empty()) {
        return player.name;
    }
    return player.computerLevel > 0 ? rivalWords(strings, player.computerLevel, "name")
                                    : strings("two.player", {std::to_string(seat + 1)});
}

void drawRoster(Canvas& canvas, const Strings& strings, const Roster& roster, Rect area) {
    if (roster.seats.empty()) {
        return;
    }
    const Offer& offer = roster.offer;
    std::vector<std::string> terms;
    if (!offer.start.empty()) {
        terms.push_back(startLabel(strings, offer.start));
    }
    if (!offer.together) {
        terms.push_back(strings("two.first_to") + " " + std::to_string(offer.roundsToWin));
    }
    drawLabel(canvas, nameOf(strings, offer), takeLine(area, lineHeight), {theme::accent});
    drawLabel(canvas, joined(terms, " · "), takeLine(area, lineHeight, 2), {theme::faint});
    for (int seat = 0; seat < (offer.together ? togetherMode() : versusMode()).maxSeats; ++seat) {
        const Rect card = takeLine(area, 64, 4);
        if (seat < std::ssize(roster.seats)) {
            drawSeatCard(canvas, strings, roster, seat, card);
        } else {
            drawOutline(canvas, card.inset(2), theme::button, 2);
            drawLabel(canvas, strings("net.free_seat"), card, {theme::disabled, Align::Centre});
        }
    }
}

} // namespace deepwell::inline screens
