#include "screens/join_screen.h"

#include "screens/open_game.h"
#include "screens/parts/setting_rows.h"
#include "ui/page.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/key_help.h"
#include "view/seat_colours.h"

#include <utility>

namespace deepwell::inline screens {

JoinScreen::JoinScreen(Context& context, GameStart start)
    : context_(context), start_(std::move(start)), options_(optionsOf(start_.recording.setup())),
      buttons_(pageButtons(2), [this] {
          return std::vector<Button>{{context_.strings("button.play"), [this] { begin(); }, start_.seating.ready()},
                                     context_.backButton()};
      }) {
    for (const int seat : start_.seating.people()) {
        menus_.try_emplace(
            seat, context.speaker, rowsAreaOf(seat), [this, seat] { return rowsOf(seat); }, Menu::Style::Form);
    }
}

Rect JoinScreen::cardOf(int seat) const {
    constexpr int gap = 12;
    constexpr int across = 2;
    const std::vector<int>& people = start_.seating.people();
    const int place = static_cast<int>(std::ranges::find(people, seat) - people.begin());
    const int down = (static_cast<int>(people.size()) + across - 1) / across;
    const Point pitch{(pageBody.w + gap) / across, (pageBody.h - 4 + gap) / down};
    const bool aloneInRow = place % across == 0 && place + 1 == std::ssize(people);
    return {pageBody.x + (aloneInRow ? pitch.x / 2 : place % across * pitch.x), pageBody.y + place / across * pitch.y,
            pitch.x - gap, pitch.y - gap};
}

Rect JoinScreen::rowsAreaOf(int seat) const {
    const Rect card = cardOf(seat);
    return {card.x + 12, card.y + 68, card.w - 24, std::min(5, (card.h - 76) / Menu::rowHeight) * Menu::rowHeight};
}

std::vector<MenuRow> JoinScreen::rowsOf(int seat) {
    const Strings& strings = context_.strings;
    std::vector<MenuRow> rows;
    if (fresh()) {
        // Enter starts the game, so Left and Right open the prompt.
        const std::string name = printable(context_.settings.players[seat].name, longestPlayerName);
        rows.push_back({.label = strings("two.name"),
                        .value = name.empty() ? strings("two.type_name") : name,
                        .adjust = [this, seat](int) { askName(seat); }});
    }
    if (fresh() && start_.recording.match().isVersus()) {
        rows.push_back(handicapRow(strings, strings("two.handicap"), options_.handicaps[seat]));
    }
    if (start_.recording.game().rules().fixesAutoShift()) {
        return rows;
    }
    bool& unfolded = showsHandling_[seat];
    rows.push_back({.label = strings("page.handling"),
                    .value = strings(unfolded ? "two.hide" : "two.show"),
                    .adjust = [&unfolded](int) { unfolded = !unfolded; }});
    const Rules& rules = start_.recording.game().rules();
    for (const std::string key : {"das", "arr", "soft_drop", "drop_guard", "das_cut"}) {
        const bool counts = key == "soft_drop" ? rules.softDrop == SoftDrop::Gravity
                                               : key == "das" || key == "arr" || !rules.hasFrameClock();
        if (unfolded && counts) {
            rows.push_back(context_.settingRows().row(std::string(seatPrefixes[seat]) + key));
        }
    }
    return rows;
}

void JoinScreen::askName(int seat) {
    naming_.ask(context_.strings("two.ask_name", {std::to_string(seat + 1)}), context_.settings.players[seat].name,
                longestPlayerName, [this, seat](const std::string& name) {
                    context_.settings.players[seat].name = name;
                    context_.commitSettings();
                });
}

void JoinScreen::onKey(const KeyInput& input) {
    if (naming_.open()) {
        naming_.onKey(input);
        return;
    }
    const std::optional<Controller> controller = controllerOf(context_.settings, input.device, input.key);
    std::optional<int> seat = start_.seating.seatOf(context_.settings, input.device, input.key);
    if (!seat && controller) {
        seat = start_.seating.seatOf(*controller);
    }
    if (input.presses(MenuMove::Back)) {
        if (input.device != keyboard && seat) {
            start_.seating.leave(*seat);
        } else {
            context_.navigator.back();
        }
    } else if (input.presses(MenuMove::Confirm) && start_.seating.ready()) {
        begin();
    } else if (controller && !seat && input.pressed()) {
        join(*controller);
    } else if (seat && !input.presses(MenuMove::Confirm)) {
        menus_.at(*seat).onKey(input);
    }
}

void JoinScreen::onPadLost(int device) {
    if (const std::optional<int> seat = start_.seating.seatOf({device})) {
        start_.seating.leave(*seat);
    }
}

std::optional<Controller> JoinScreen::keyboardFor(int seat) const {
    const std::vector<int>& people = start_.seating.people();
    const int place = static_cast<int>(std::ranges::find(people, seat) - people.begin());
    for (int tried = 0; tried < keyboardHalves; ++tried) {
        const Controller half{keyboard, (place + tried) % keyboardHalves};
        if (!start_.seating.seatOf(half)) {
            return half;
        }
    }
    return std::nullopt;
}

void JoinScreen::join(const Controller& controller) {
    const std::vector<int> free = start_.seating.freeSeats();
    if (free.empty()) {
        return;
    }
    // A half of the keyboard joins the first seat whose card shows its key, so that the arrow keys get the seat on the
    // right if it is free.
    const auto offered = std::ranges::find(free, controller, [this](int seat) { return keyboardFor(seat); });
    start_.seating.take(offered == free.end() ? free.front() : *offered, controller);
    context_.speaker.play(Sound::MenuSelect);
}

void JoinScreen::onMouse(const MouseEvent& event) {
    if (naming_.open()) {
        naming_.onMouse(event);
        return;
    }
    buttons_.onMouse(event);
    for (auto& [seat, menu] : menus_) {
        if (start_.seating.controllerAt(seat)) {
            menu.onMouse(event);
        } else if (const std::optional<Controller> half = keyboardFor(seat);
                   half && event.kind == MouseEvent::Kind::Press && cardOf(seat).contains(event.at)) {
            start_.seating.take(seat, *half);
            context_.speaker.play(Sound::MenuSelect);
        }
    }
}

void JoinScreen::begin() {
    GameStart start =
        fresh() ? context_.starter.newGame({start_.recording.ruleset(), start_.recording.setup().mode}, options_)
                : start_;
    start.seating = start_.seating;
    play(context_, std::move(start));
}

void JoinScreen::draw(Canvas& canvas) const {
    drawPage(canvas, context_.strings("two.join_heading"),
             context_.strings(start_.seating.ready() ? "two.ready" : "two.waiting"));
    for (const int seat : start_.seating.people()) {
        drawCard(canvas, seat);
    }
    buttons_.draw(canvas);
    naming_.draw(canvas);
}

void JoinScreen::drawCard(Canvas& canvas, int seat) const {
    const Strings& strings = context_.strings;
    const std::optional<Controller> controller = start_.seating.controllerAt(seat);
    const Rect inner = cardOf(seat).inset(12);
    const std::string name = fresh() ? printable(context_.settings.players[seat].name, longestPlayerName)
                                     : start_.recording.setup().seats[seat].name;
    drawPlate(canvas, cardOf(seat), controller ? seatColours[seat] : theme::edge);
    canvas.fill(cardOf(seat).inset(5), seatColours[seat].withAlpha(controller ? 36 : 16));
    drawLabel(canvas, name.empty() ? strings("two.player", {std::to_string(seat + 1)}) : name,
              {inner.x, inner.y - 4, inner.w, 32}, {seatColours[seat], Align::Centre, 2});
    if (!controller) {
        // Someone who came here with a gamepad is shown its button, as long as a gamepad is left to take a seat.
        const auto hasPad = [this](int taken) {
            return start_.seating.controllerAt(taken).value_or(Controller{keyboard}).device != keyboard;
        };
        const bool forPad = context_.device != keyboard &&
                            std::ranges::count_if(start_.seating.people(), hasPad) < context_.padsPlugged;
        const std::optional<Controller> half = forPad ? std::nullopt : keyboardFor(seat);
        const std::string key =
            half ? KeyHelp(strings, context_.desktop, context_.settings.halves[half->half]).label(Command::TurnCw)
                 : strings("key.PadA");
        const int capWidth = std::min(inner.w, 3 * canvas.textWidth(key) + 48);
        const Rect cap{inner.centreX() - capWidth / 2, inner.y + inner.h / 2 - 44, capWidth, 68};
        drawButton(canvas, cap, "", true);
        drawTitle(canvas, key, cap, {theme::accent, Align::Centre, 3});
        drawParagraph(canvas, half ? strings("two.press_to_join", {key}) : strings("two.press_pad"),
                      {inner.x, cap.bottom() + 14, inner.w, 3 * lineHeight}, {theme::text, Align::Centre});
        return;
    }
    const KeyHelp keyHelp(strings, context_.desktop, start_.seating.bindingsOf(context_.settings, seat));
    const Panel keys = keyHelp.seatPanel(start_.recording.game());
    const int keysTop = rowsAreaOf(seat).bottom() + 12;
    const bool roomForKeys = keysTop + keys.height - 2 * panelPadding < inner.bottom();
    std::string device = controller->device == keyboard ? strings("two.keyboard")
                                                        : strings("two.gamepad", {std::to_string(controller->device)});
    if (roomForKeys) {
        canvas.fill({inner.x, keysTop - 10, inner.w, 2}, theme::edge);
        keys.draw(canvas, {inner.x + 10, keysTop, inner.w - 20, 0});
    } else if (controller->device == keyboard) {
        device += "   " + keyHelp.label(Command::Left) + " " + keyHelp.label(Command::Right);
    }
    drawLabel(canvas, device, {inner.x, inner.y + 32, inner.w, fontHeight}, {theme::faint, Align::Centre});
    menus_.at(seat).draw(canvas);
}

} // namespace deepwell::inline screens
