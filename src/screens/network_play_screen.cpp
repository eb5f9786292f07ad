#include "screens/network_play_screen.h"

#include "screens/lobby_screen.h"
#include "screens/network_screen.h"
#include "screens/parts/roster_view.h"
#include "session/countdown.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/make_match_view.h"
#include "view/overlays.h"
#include "view/seat_colours.h"
#include "view/sound/game_sounds.h"
#include "view/wording.h"

namespace deepwell::inline screens {
namespace {

constexpr Rect matchMenuPlate{220, 190, 360, 216};
constexpr Rect matchMenuRows{288, matchMenuPlate.bottom() - 72, 224, 2 * Menu::rowHeight};

} // namespace

NetworkPlayScreen::NetworkPlayScreen(Context& context, std::shared_ptr<Room> room)
    : context_(context), room_(std::move(room)), match_(room_->match()), offer_(room_->roster().offer),
      keys_(match_->setup().ownSeat()),
      autosave_(context.games, context.desktop, context.problems, match_->confirmed(), context.games.lockNew()),
      view_(makeMatchView(context.strings, context.settings.aids, {match_->confirmed().ruleset(), match_->setup()},
                          elapsed())),
      sounds_(context.speaker, match_->confirmed().ruleset().look),
      menu_(context.speaker, matchMenuRows, [this] { return menuRows(); }),
      buttons_([this] { return layout().buttons; },
               [this] {
                   return std::vector<Button>{{context_.strings("net.menu"), [this] { openMenu(); }, playing()}};
               }) {
    autosave_.onResume(context.now);
    followEvents();
}

std::vector<MenuRow> NetworkPlayScreen::menuRows() {
    const Strings& strings = context_.strings;
    std::vector<MenuRow> rows{
        {strings(keys_.seat() == 0 && !match_->finished() ? "net.end_for_all" : "net.leave"), [this] { leave(); }}};
    if (!match_->finished()) {
        rows.insert(rows.begin(), {strings("pause.resume"), [this] { menuOpen_ = false; }});
    } else if (!room_->closed()) {
        rows.insert(rows.begin(), {strings("net.to_lobby"), [this] { toLobby(false); }});
    }
    return rows;
}

void NetworkPlayScreen::onKey(const KeyInput& input) {
    if (playing() && input.presses(Command::Pause)) {
        openMenu();
    } else if (playing()) {
        // While the clock stands still, a piece could otherwise be placed at leisure.
        if (!match_->clock().waiting() || input.edge == Edge::Release) {
            keys_.onKey(input);
            feedKeys();
        }
    } else if (grace_.ignores(input, context_.now)) {
        return;
    } else if (input.presses(MenuMove::Back) || (input.presses(Command::Pause) && !input.menuMove)) {
        menuOpen_ = false;
        if (match_->finished()) {
            toLobby(false);
        }
    } else if (!results_) {
        menu_.onKey(input);
    } else if (input.presses(MenuMove::Confirm)) {
        results_->goOn();
    } else if (showsResults()) {
        results_->onKey(input);
    }
}

void NetworkPlayScreen::onHeldKey(const KeyInput& input) {
    if (playing() && !match_->clock().waiting()) {
        keys_.onHeldKey(input);
        feedKeys();
    }
}

void NetworkPlayScreen::onMouse(const MouseEvent& event) {
    if (playing()) {
        buttons_.onMouse(event);
    } else if (showsResults()) {
        results_->onMouse(event);
    } else if (!results_) {
        menu_.onMouse(event);
    }
}

void NetworkPlayScreen::feedKeys() {
    for (const Input& input : keys_.poll(match_->shown())) {
        match_->feed(input, keys_.seat());
    }
    followEvents();
}

void NetworkPlayScreen::releaseKeys() {
    const Player& player = match_->shown().player(keys_.seat());
    for (const KeyChange release : releasesFor(player)) {
        if (player.holds(release.action)) {
            match_->feed(release, keys_.seat());
        }
    }
    keys_.forgetKeys();
}

void NetworkPlayScreen::openMenu() {
    releaseKeys();
    menuOpen_ = true;
    menu_.select(0);
}

void NetworkPlayScreen::update() {
    const bool endedWell = match_->confirmed().match().over();
    for (const Diagnostic& news : room_->takeNews()) {
        news_ = context_.strings.describe(news);
        context_.desktop.log(news_);
        if (endedWell || !match_->finished()) {
            context_.notices.warn(context_.strings("net.heading"), news_);
        }
    }
    if (std::exchange(roundStart_, match_->shown().roundStart()) != match_->shown().roundStart()) {
        keys_.forgetKeys();
    }
    if (match_->finished() && finishedAt_ == never) {
        onFinished();
    }
    followEvents();
    autosave_.update(context_.now);
    if (results_) {
        results_->update();
        announceRematch();
    }
}

void NetworkPlayScreen::announceRematch() {
    const std::vector<Roster::Seat> seats = room_->roster().seats;
    const auto keen =
        std::ranges::find_if(seats, [](const auto& seat) { return seat.ready && seat.computerLevel == 0; });
    if (keen != seats.end() && !std::exchange(asked_, true)) {
        const std::string name = lobbyName(context_.strings, *keen, static_cast<int>(keen - seats.begin()));
        context_.notices.warn(context_.strings("net.wants_rematch", {name}), "");
    }
}

Millis NetworkPlayScreen::nextDue() const {
    const Millis due = match_->shown().nextDue();
    const bool stands = match_->finished() || match_->clock().waiting() || due == never;
    return context_.now + (stands ? frameTime : std::clamp(due - elapsed(), Millis(1), frameTime));
}

Millis NetworkPlayScreen::elapsed() const {
    return match_->clock().time() + (finishedAt_ == never ? Millis(0) : context_.now - finishedAt_);
}

void NetworkPlayScreen::followEvents() {
    const EventLog events = match_->takeEvents();
    sounds_.follow(*view_, events, match_->shown(), elapsed());
    if (context_.settings.rumble && context_.device != keyboard) {
        playRumble(context_.desktop, context_.device, events, keys_.seat());
    }
    sounds_.followCount(countdownAt(elapsed() - match_->shown().roundStart()), !match_->finished());
}

void NetworkPlayScreen::onFinished() {
    finishedAt_ = context_.now;
    grace_.start(context_.now, match_->setup().seatCount());
    menu_.select(0);
    save();
    if (match_->confirmed().match().over()) {
        results_ = std::make_unique<ResultsPanel>(
            context_, match_->confirmed(), std::nullopt, false, [this] { toLobby(true); }, [this] { toLobby(false); });
    }
}

void NetworkPlayScreen::save() {
    match_->confirmed().match().over() ? autosave_.save() : autosave_.giveUp();
}

void NetworkPlayScreen::toLobby(bool ready) {
    // If the host has chosen another game since, the player sees it before agreeing.
    room_->setReady(ready && room_->roster().offer == offer_);
    showLobby(context_, room_);
}

void NetworkPlayScreen::leave() {
    context_.navigator.show(std::make_unique<NetworkScreen>(context_));
}

void NetworkPlayScreen::draw(Canvas& canvas) const {
    const Match& shown = match_->shown();
    HudPanels hud{.hidden = showsResults()};
    hud.seatKeys.at(keys_.seat()) = {context_.keyHelp().seatPanel(shown.game())};
    hud.seatKeys.at(keys_.seat()).front().edge = seatColours.at(keys_.seat());
    view_->draw(canvas, shown, hud);
    if (showsResults()) {
        dimWells(canvas, layout().dimmed);
        results_->draw(canvas);
    } else if (!playing() && !results_) {
        drawMenu(canvas);
    } else if (playing() && match_->clock().waiting()) {
        dimWells(canvas, layout().dimmed);
        drawBanner(canvas, waitingText(), theme::accent, 330);
    }
    buttons_.draw(canvas);
}

std::string NetworkPlayScreen::waitingText() const {
    const auto left = std::chrono::ceil<std::chrono::seconds>(longestSilence - match_->clock().waited()).count();
    return context_.strings("net.waiting", {seatName(context_.strings, match_->setup(), match_->slowestSeat()),
                                            std::to_string(std::max<std::int64_t>(0, left))});
}

void NetworkPlayScreen::drawMenu(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    const bool brokenOff = match_->finished();
    std::string heading = strings("net.goes_on");
    std::string detail = strings("net.no_pause");
    if (brokenOff) {
        heading = strings("net.broken_off");
        detail = news_;
    } else if (match_->clock().waiting()) {
        heading = strings("net.waits");
        detail = waitingText();
    }
    dimWells(canvas, layout().dimmed);
    drawPlate(canvas, matchMenuPlate);
    Rect space = matchMenuPlate.inset(16);
    drawTitle(canvas, heading, takeLine(space, 2 * fontHeight, 10), {theme::white, Align::Centre, 2});
    const int y = drawParagraph(canvas, detail, space, {theme::accent, Align::Centre});
    if (brokenOff) {
        drawParagraph(canvas, strings("net.kept"), {space.x, y + 4, space.w, 2 * lineHeight},
                      {theme::text, Align::Centre});
    }
    menu_.draw(canvas);
}

} // namespace deepwell::inline screens
