#include "screens/network_screen.h"

#include "net/address.h"
#include "net/guest.h"
#include "screens/lobby_screen.h"
#include "screens/parts/roster_view.h"
#include "screens/title_screen.h"
#include "ui/page.h"
#include "ui/text.h"
#include "ui/widgets.h"

namespace deepwell::inline screens {
namespace {

constexpr Rect networkRows{pageBody.x, pageBody.y, pageBody.w - 10, 10 * Menu::rowHeight};
/// A host that can be found at all has answered by then.
constexpr Millis timeToFind{3000};

} // namespace

NetworkScreen::NetworkScreen(Context& context)
    : context_(context), search_(context.network), openedAt_(context.now),
      menu_(
          context.speaker, networkRows, [this] { return rows(); }, Menu::Style::Form),
      buttons_(pageButtons(1), [this] {
          return std::vector<Button>{{context_.strings("button.back"), [this] { showTitle(context_); }}};
      }) {}

std::vector<MenuRow> NetworkScreen::rows() {
    const Strings& strings = context_.strings;
    const std::string name = self().player.name;
    // The games come last, so that one that appears moves no other row from under the cursor.
    std::vector<MenuRow> rows{
        {.label = strings("net.host"), .activate = [this] { host(); }, .help = strings("net.host_help")},
        {.label = strings("net.by_address"),
         .activate = [this] { askAddress(context_.cursors.address); },
         .help = strings("net.by_address_help")},
        {.label = strings("net.name"),
         .activate = [this] { askName(); },
         .value = name.empty() ? strings("net.no_name") : name,
         .help = strings("net.name_help")}};
    for (const Advert& advert : search_.found()) {
        rows.push_back(rowOf(advert));
    }
    return rows;
}

MenuRow NetworkScreen::rowOf(const Advert& advert) {
    const Strings& strings = context_.strings;
    const std::string address = endpointText(advert.endpoint);
    const std::string seats =
        advert.freeSeats == 0 ? strings("net.no_seat") : strings("net.free_seats", {std::to_string(advert.freeSeats)});
    return {.label = strings("net.join", {advert.hostName.empty() ? address : advert.hostName}),
            .activate = [this, endpoint = advert.endpoint] { join(endpoint); },
            .value = advert.sameVersion ? nameOf(strings, advert.offer) + " · " + seats : strings("net.other_version"),
            .help = strings("net.join_help", {address}),
            .warns = advert.freeSeats == 0};
}

Member NetworkScreen::self() const {
    const PlayerSettings& player = context_.settings.players.front();
    return {{printable(player.name, longestPeerName), player.handling}};
}

void NetworkScreen::host() {
    context_.notices.endFlash(); // The refusal of an address no longer matters.
    const HostOptions options{
        .ruleset = context_.classic, .roundsToWin = context_.settings.lastRounds, .seed = context_.starter.nextSeed()};
    const auto hostOn = [&](std::uint16_t port) {
        const auto id = static_cast<std::uint32_t>(context_.launch.entropy + context_.now.count());
        showLobby(context_, std::make_shared<Host>(context_.network, port, self(), options, id));
    };
    try {
        hostOn(usualPort);
    } catch (const InputError& taken) {
        try {
            hostOn(0);
            context_.refuse("net.other_port", taken.diagnostic());
        } catch (const InputError& error) {
            context_.refuse("net.cannot_host", error.diagnostic());
        }
    }
}

void NetworkScreen::join(Endpoint endpoint) {
    context_.notices.endFlash(); // The refusal of an earlier address no longer holds.
    showLobby(context_, std::make_shared<Guest>(context_.network, endpoint, self(), context_.now));
}

void NetworkScreen::askAddress(const std::string& text) {
    prompt_.ask(context_.strings("net.ask_address"), text, longestPeerName, [this](const std::string& address) {
        try {
            join(endpointFromText(address));
            context_.cursors.address = address;
        } catch (const InputError& error) {
            context_.refuse("net.cannot_join", error.diagnostic());
            askAddress(address);
        }
    });
}

void NetworkScreen::askName() {
    prompt_.ask(context_.strings("net.name"), self().player.name, longestPeerName, [this](const std::string& name) {
        context_.settings.players.front().name = name;
        context_.commitSettings();
    });
}

void NetworkScreen::onKey(const KeyInput& input) {
    if (prompt_.open()) {
        prompt_.onKey(input);
    } else if (input.presses(MenuMove::Back)) {
        showTitle(context_);
    } else {
        menu_.onKey(input);
    }
}

void NetworkScreen::onMouse(const MouseEvent& event) {
    if (prompt_.open()) {
        prompt_.onMouse(event);
    } else if (!buttons_.onMouse(event)) {
        menu_.onMouse(event);
    }
}

void NetworkScreen::draw(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    drawPage(canvas, strings("net.heading"), strings("settings.keys"), pageButtons(1));
    menu_.draw(canvas);
    if (search_.found().empty()) {
        Rect room{networkRows.x, menu_.bottom() + 16, networkRows.w, networkRows.bottom() - menu_.bottom() - 16};
        drawPlate(canvas, room);
        room = room.inset(16);
        const bool late = context_.now - openedAt_ >= timeToFind;
        drawTitle(canvas, strings(late ? "net.none_found" : "net.looking"), takeLine(room, 2 * fontHeight, 10),
                  {theme::accent, Align::Left, 2});
        drawParagraph(canvas, late ? strings("net.what_to_try") : "", room);
    }
    canvas.fill({pageBody.x, networkRows.bottom() + 16, networkRows.w, 2}, theme::edge);
    drawParagraph(canvas, menu_.help(), {pageBody.x, networkRows.bottom() + 28, networkRows.w, 4 * lineHeight});
    buttons_.draw(canvas);
    prompt_.draw(canvas);
}

} // namespace deepwell::inline screens
