#include "screens/lobby_screen.h"

#include "net/address.h"
#include "screens/network_play_screen.h"
#include "screens/network_screen.h"
#include "screens/parts/roster_view.h"
#include "ui/page.h"
#include "ui/text.h"
#include "view/wording.h"

namespace deepwell::inline screens {
namespace {

constexpr Rect lobbyRows{pageBody.x, pageBody.y, 360, 11 * Menu::rowHeight};
constexpr Rect lobbySeats{lobbyRows.right() + 20, pageBody.y, pageBody.right() - lobbyRows.right() - 20, 308};

} // namespace

void showLobby(Context& context, std::shared_ptr<Room> room) {
    context.room = room;
    context.navigator.show(std::make_unique<LobbyScreen>(context, std::move(room)));
}

LobbyScreen::LobbyScreen(Context& context, std::shared_ptr<Room> room)
    : context_(context), room_(std::move(room)), host_(dynamic_cast<Host*>(room_.get())),
      menu_(
          context.speaker, lobbyRows, [this] { return rows(); }, Menu::Style::Form),
      buttons_(pageButtons(1), [this] {
          return std::vector<Button>{{context_.strings("net.leave"), [this] { leave(); }}};
      }) {
    if (host_ == nullptr) {
        return;
    }
    rulesets_ = context.playableRulesets();
    const auto last = std::ranges::find(rulesets_, context.settings.lastMultiplayerRules, &Ruleset::id);
    if (last != rulesets_.end() && !room_->match()) {
        host_->options().ruleset = *last;
    }
    const std::vector<Interface> interfaces = context.network.interfaces();
    for (const Interface& each : interfaces) {
        if (!isLoopback(each.ip) || interfaces.size() == 1) {
            addresses_.push_back(endpointText({each.ip, host_->port()}));
        }
    }
}

std::string LobbyScreen::nameOf(const Host::Visitor& visitor) const {
    const SeatSetup& player = visitor.player;
    return player.name.empty() && player.isPerson() && !visitor.seat
               ? ipText(visitor.ip)
               : lobbyName(context_.strings, {printable(player.name, 24), player.computerLevel},
                           visitor.seat.value_or(0));
}

std::vector<MenuRow> LobbyScreen::rows() {
    const Strings& strings = context_.strings;
    const bool ready = room_->ready();
    std::vector<MenuRow> rows{{.label = strings(ready ? "net.take_back" : "net.be_ready"),
                               .activate = [this, ready] { room_->setReady(!ready); },
                               .help = strings("net.ready_help")}};
    if (host_ == nullptr) {
        return rows;
    }
    std::ranges::move(gameRows(), std::back_inserter(rows));
    // The visitors come last, so that a new one moves no other row from under the cursor.
    for (const Host::Visitor& visitor : host_->visitors()) {
        if (!visitor.seat && host_->people() < host_->options().mostPlayers()) {
            const auto admit = [this, id = visitor.id] {
                host_->admit(id);
                admittedAt_ = context_.now;
                menu_.select(0);
            };
            rows.push_back({.label = strings("net.admit", {nameOf(visitor)}),
                            .activate = admit,
                            .help = strings("net.visitor_help", {ipText(visitor.ip)})});
        }
        const auto remove = [this, id = visitor.id] {
            // This row takes the place of the one that admits, so the second half of a double click must not count.
            if (admittedAt_ + Millis(700) <= context_.now) {
                host_->remove(id);
            }
            menu_.select(0);
        };
        rows.push_back({.label = strings(visitor.seat ? "net.remove" : "net.turn_away", {nameOf(visitor)}),
                        .activate = remove,
                        .help = strings("net.visitor_help", {ipText(visitor.ip)})});
    }
    return rows;
}

std::vector<MenuRow> LobbyScreen::gameRows() {
    const Strings& strings = context_.strings;
    HostOptions& options = host_->options();
    const Mode& mode = options.together ? togetherMode() : versusMode();
    const auto stepRuleset = [this, &options](int step) {
        const auto place = std::ranges::find(rulesets_, options.ruleset.id, &Ruleset::id) - rulesets_.begin();
        options.ruleset = rulesets_[(place + step + std::ssize(rulesets_)) % std::ssize(rulesets_)];
        context_.settings.lastMultiplayerRules = options.ruleset.id;
        context_.commitSettings();
    };
    const bool crowded = host_->people() > togetherMode().maxSeats;
    std::vector<MenuRow> rows{{.label = strings("choose.mode"),
                               .value = deepwell::nameOf(strings, mode),
                               .adjust = [&options, crowded](int) { options.together = !options.together && !crowded; },
                               .help = crowded ? strings("net.crowded") : descriptionOf(strings, mode)},
                              {.label = strings("choose.rules"),
                               .value = deepwell::nameOf(strings, options.ruleset),
                               .adjust = stepRuleset,
                               .help = descriptionOf(strings, options.ruleset)}};
    if (const std::optional<MenuRow> row = startRow(strings, options.ruleset)) {
        rows.push_back(*row);
    }
    if (options.together) {
        return rows;
    }
    rows.push_back({.label = strings("two.first_to"),
                    .value = std::to_string(options.roundsToWin),
                    .adjust = cycling(options.roundsToWin, 1, mostRoundsToWin),
                    .help = strings("two.first_to_help")});
    // One seat is kept for a guest, and the computers are listed up to the first empty seat.
    const std::size_t spare = mostSeats - std::max(2, host_->people());
    for (std::size_t index = 0; index <= options.computers.size() && index < spare; ++index) {
        rows.push_back(computerRow(index));
    }
    return rows;
}

MenuRow LobbyScreen::computerRow(std::size_t index) {
    std::vector<int>& levels = host_->options().computers;
    const int level = index < levels.size() ? levels[index] : 0;
    const std::string who = level == 0 ? "nobody" : controllerKey(versusMode(), level);
    const auto adjust = [&levels, index, level](int step) {
        levels.resize(std::max(levels.size(), index + 1));
        levels[index] = (level + step + highestComputerLevel + 1) % (highestComputerLevel + 1);
        std::erase(levels, 0);
    };
    return {.label = context_.strings("start.computer"),
            .value = context_.strings("start." + who),
            .adjust = adjust,
            .help = context_.strings(level == 0 ? "net.computer_help" : "two.about_" + who)};
}

void LobbyScreen::onKey(const KeyInput& input) {
    if (input.presses(MenuMove::Back)) {
        leave();
    } else {
        menu_.onKey(input);
    }
}

void LobbyScreen::onMouse(const MouseEvent& event) {
    if (!buttons_.onMouse(event)) {
        menu_.onMouse(event);
    }
}

void LobbyScreen::leave() {
    context_.navigator.show(std::make_unique<NetworkScreen>(context_));
}

void LobbyScreen::update() {
    for (const Diagnostic& news : room_->takeNews()) {
        context_.notices.warn(context_.strings("net.heading"), context_.strings.describe(news));
    }
    if (room_->closed()) {
        leave();
    } else if (room_->playing()) {
        context_.navigator.show(std::make_unique<NetworkPlayScreen>(context_, room_));
    }
    for (const Host::Visitor& visitor : host_ != nullptr ? host_->visitors() : std::vector<Host::Visitor>()) {
        if (!visitor.seat && visitor.id > announced_) {
            announced_ = visitor.id;
            context_.speaker.play(Sound::MenuSelect);
            // The cursor jumps to the row that admits them, unless the host is busy with the options.
            const std::vector<MenuRow> all = rows();
            const auto row = std::ranges::find(all, context_.strings("net.admit", {nameOf(visitor)}), &MenuRow::label);
            menu_.select(menu_.selected() == 0 && row != all.end() ? static_cast<int>(row - all.begin())
                                                                   : menu_.selected());
        }
    }
    menu_.select(menu_.selected());
}

std::string LobbyScreen::status() const {
    const Strings& strings = context_.strings;
    const Roster roster = room_->roster();
    if (!roster.ownSeat) {
        return strings(roster.seats.empty() ? "net.connecting" : "net.not_admitted");
    }
    for (const Host::Visitor& visitor : host_ != nullptr ? host_->visitors() : std::vector<Host::Visitor>()) {
        if (!visitor.seat) {
            return strings("net.asks", {nameOf(visitor)});
        }
    }
    if (host_ != nullptr && host_->people() == 1) {
        return strings(host_->canBeFound() ? "net.alone" : "net.alone_unlisted");
    }
    return strings(room_->ready() ? "net.others_not_ready" : "net.say_ready");
}

void LobbyScreen::draw(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    drawPage(canvas, strings("net.lobby"), strings("settings.keys"), pageButtons(1));
    menu_.draw(canvas);
    drawRoster(canvas, strings, room_->roster(), lobbySeats);
    constexpr int foot = 410;
    canvas.fill({pageBody.x, foot, pageBody.w, 2}, theme::edge);
    drawParagraph(canvas, menu_.help(), {pageBody.x, foot + 12, lobbyRows.w, 5 * lineHeight});
    const int y =
        drawParagraph(canvas, status(), {lobbySeats.x, foot + 12, lobbySeats.w, 3 * lineHeight}, {theme::accent});
    if (!addresses_.empty()) {
        drawParagraph(canvas, strings("net.address", {joined(addresses_, "  ")}),
                      {lobbySeats.x, y + 4, lobbySeats.w, pageBody.bottom() - y}, {theme::lcd});
    }
    buttons_.draw(canvas);
}

} // namespace deepwell::inline screens
