#include "screens/title_screen.h"

#include "screens/choose_screen.h"
#include "screens/daily_screen.h"
#include "screens/demo_screen.h"
#include "screens/descent_screen.h"
#include "screens/history_screen.h"
#include "screens/multiplayer_screen.h"
#include "screens/network_screen.h"
#include "screens/open_game.h"
#include "screens/settings_screen.h"
#include "ui/text.h"
#include "view/key_help.h"
#include "view/wording.h"

#include <algorithm>

namespace deepwell::inline screens {

namespace {

constexpr Millis waitForDemo = std::chrono::seconds(25);
constexpr Millis waitForOtherWindow = std::chrono::seconds(1);
constexpr Rect titleMenu{270, 208, 260, 8 * Menu::rowHeight};
constexpr Rect languageButton{604, 556, 180, 32};

} // namespace

TitleScreen::TitleScreen(Context& context)
    : context_(context), menu_(context.speaker, titleMenu, [this] { return rows(); }),
      company_(context.speaker, titleMenu, [this] { return companyRows(); }), language_(languageButton, [this] {
          return std::vector<Button>{{context_.strings("title.language"), [this] { context_.switchLanguage(); }}};
      }) {}

void TitleScreen::onEnter() {
    readGames();
    if (context_.settings.aids.reducedMotion) {
        context_.backdrop.jumpTo(0);
    }
    demoDue_ = context_.now + waitForDemo;
}

void TitleScreen::readGames() {
    const std::string selected = menu_.selectedRow().label;
    best_ = context_.starter.recordOf({context_.classic});
    paused_ = context_.starter.resumable();
    context_.learnNamesFor(paused_ ? paused_->key.mode : "");
    context_.progress.read(context_.games);
    // The Continue row may have come or gone, so the selection is kept by its label and Enter still does the same.
    const std::vector<MenuRow> all = rows();
    menu_.select(static_cast<int>((std::ranges::find(all, selected, &MenuRow::label) - all.begin()) % std::ssize(all)));

    const std::vector<GameRow> paused = context_.games.paused();
    const bool latestIsHeld = !paused.empty() && (!paused_ || paused_->token != paused.front().token);
    readDue_ = latestIsHeld ? context_.now + waitForOtherWindow : never;
}

void TitleScreen::onKey(const KeyInput& input) {
    demoDue_ = context_.now + waitForDemo;
    if (input.pressed() && (input.key == Key::Tab || input.key == Key::PadY)) {
        context_.switchLanguage();
    } else if (input.presses(MenuMove::Back)) {
        showsCompany_ = false;
    } else {
        (showsCompany_ ? company_ : menu_).onKey(input);
    }
}

void TitleScreen::onMouse(const MouseEvent& event) {
    demoDue_ = context_.now + waitForDemo;
    // The two menus lie in one place, so the rest of a double click would press a row of the other.
    if (event.doubled && clickSwappedMenus_) {
        return;
    }
    const bool showedCompany = showsCompany_;
    if (!language_.onMouse(event)) {
        (showsCompany_ ? company_ : menu_).onMouse(event);
    }
    if (event.kind == MouseEvent::Kind::Press) {
        clickSwappedMenus_ = showsCompany_ != showedCompany;
    }
}

void TitleScreen::update() {
    if (readDue_ <= context_.now) {
        readGames();
    }
    if (demoDue_ <= context_.now && !context_.settings.aids.reducedMotion) {
        context_.navigator.open(std::make_unique<DemoScreen>(context_));
    }
    demoDue_ = demoDue_ <= context_.now ? never : demoDue_;
}

std::vector<MenuRow> TitleScreen::rows() {
    const Strings& strings = context_.strings;
    std::vector<MenuRow> rows{
        {.label = strings("title.play"),
         .activate = [this] { play(context_, context_.starter.newGame({context_.classic})); },
         .help = strings(paused_ ? "title.hint_paused" : "title.hint")},
        {.label = strings("descent.heading"),
         .activate = [this] { showDescent(context_); },
         .help = strings(paused_ ? "title.descent_and_daily_help" : "title.descent_help")},
        {.label = strings("title.more"),
         .activate = [this] { context_.navigator.open(std::make_unique<ChooseScreen>(context_)); },
         .help = strings("title.more_help")},
        {.label = strings("title.company"),
         .activate = [this] { showsCompany_ = true; },
         .help = strings("title.company_help")},
        {.label = strings("history.heading"),
         .activate = [this] { context_.navigator.open(std::make_unique<HistoryScreen>(context_)); },
         .help = strings("title.history_help")},
        {strings("settings.heading"), [this] { context_.navigator.open(std::make_unique<SettingsScreen>(context_)); }},
        {strings("menu.quit"), [this] { context_.navigator.quit(); }},
    };
    // The menu stays at eight rows, because the Daily is in the menu of the Descent as well.
    if (paused_) {
        rows.insert(rows.begin() + 1, {strings("title.continue"), [this] { continuePaused(); }});
    } else {
        const int streak = context_.progress.streakUntil(context_.today());
        rows.insert(rows.begin() + 2, {.label = streak > 0 ? strings("title.daily_streak", {std::to_string(streak)})
                                                           : strings("mode.challenge.name"),
                                       .activate = [this] { showDaily(context_); },
                                       .help = strings("title.daily_help")});
    }
    return rows;
}

std::vector<MenuRow> TitleScreen::companyRows() {
    const Strings& strings = context_.strings;
    const auto setUp = [this](Company company) {
        return [this, company] { context_.navigator.open(std::make_unique<MultiplayerScreen>(context_, company)); };
    };
    return {
        {.label = strings("title.computer"),
         .activate = setUp(Company::Computers),
         .help = strings("title.computer_help")},
        {.label = strings("title.friends"), .activate = setUp(Company::Friends), .help = strings("title.friends_help")},
        {.label = strings("net.heading"),
         .activate = [this] { context_.navigator.show(std::make_unique<NetworkScreen>(context_)); },
         .help = strings("title.network_help")},
        {strings("button.back"), [this] { showsCompany_ = false; }}};
}

void TitleScreen::continuePaused() {
    if (!continueGame(context_, *paused_)) {
        readGames();
    }
}

void TitleScreen::draw(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    const auto line = [](int y) { return Rect{shaft.x + 8, y, shaft.w - 16, fontHeight}; };
    canvas.picture(Picture::Logo, {0, 0, 496, 94}, {152, 26}, {});
    drawLabel(canvas, "深井方块", line(152), {theme::accent, Align::Centre, 3});
    const Menu& menu = showsCompany_ ? company_ : menu_;
    menu.draw(canvas);
    language_.draw(canvas);
    std::vector<std::pair<std::string, Rgba>> lines{{menu.help(), theme::accent}};
    if (paused_) {
        lines.emplace_back(nameOf(strings, paused_->key.edition, paused_->title) + " · " +
                               modeName(strings, paused_->key.mode) + " · " + clockText(paused_->time),
                           theme::text);
        lines.back().first = strings("title.paused", {lines.back().first});
    }
    if (best_ > 0) {
        lines.emplace_back(strings("title.best", {std::to_string(*best_)}), theme::lcd);
    }
    lines.emplace_back(context_.trackTitle(), theme::faint);
    int y = menu.bottom() + 12;
    canvas.fill({titleMenu.x, y - 3, titleMenu.w, static_cast<int>(lines.size()) * lineHeight + 4},
                theme::shadow.withAlpha(130));
    for (const auto& [text, colour] : lines) {
        drawLabel(canvas, text, line(std::exchange(y, y + lineHeight)), {colour, Align::Centre});
    }
}

} // namespace deepwell::inline screens
