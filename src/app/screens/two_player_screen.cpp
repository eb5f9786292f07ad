#include "app/screens/two_player_screen.h"

#include "app/screens/open_game.h"
#include "app/settings/setting_rows.h"
#include "app/ui/key_help.h"
#include "app/ui/page.h"
#include "app/ui/text.h"
#include "app/ui/wording.h"
#include "app/view/sample_game.h"
#include "app/view/well_view.h"

#include <algorithm>

namespace deepwell {

namespace {

constexpr Rect twoPlayerRows{pageBody.x, pageBody.y, 420, 8 * Menu::rowHeight};
constexpr Rect twoPlayerPicture{492, pageBody.y, pageBody.right() - 492, 300};

} // namespace

TwoPlayerScreen::TwoPlayerScreen(Context& context)
    : context_(context), together_(context.settings.lastTogether),
      terms_{context.settings.lastComputerLevel, context.settings.lastRounds},
      menu_(
          context.speaker, twoPlayerRows, [this] { return rows(); }, Menu::Style::Form),
      buttons_(pageButtons(2), [this] {
          return std::vector<Button>{{context_.strings("button.play"), [this] { start(); }}, backButton(context_)};
      }) {
    for (const CatalogueEntry& entry : context.catalogue.entries()) {
        if (entry.ruleset) {
            ruleset_ = entry.id == context.settings.lastTwoRules ? static_cast<int>(rulesets_.size()) : ruleset_;
            rulesets_.push_back(*entry.ruleset);
        }
    }
    if (rulesets_.empty()) {
        rulesets_.push_back(context.classic);
    }
}

std::vector<MenuRow> TwoPlayerScreen::rows() {
    const Strings& strings = context_.strings;
    const GameChoice chosen = choice();
    std::vector<MenuRow> rows{
        {.label = strings("choose.mode"),
         .value = nameOf(strings, chosen.mode),
         .adjust = [this](int) { together_ = !together_; },
         .help = descriptionOf(strings, chosen.mode)},
        companyRow(),
        {.label = strings("choose.rules"),
         .value = nameOf(strings, chosen.ruleset),
         .adjust = cycling(ruleset_, 0, static_cast<int>(rulesets_.size()) - 1),
         .help = descriptionOf(strings, chosen.ruleset)},
    };
    if (!together_) {
        rows.push_back({.label = strings("two.first_to"),
                        .value = std::to_string(terms_.roundsToWin),
                        .adjust = cycling(terms_.roundsToWin, 1, mostRoundsToWin),
                        .help = strings("two.first_to_help")});
    }
    if (!together_ && terms_.computerLevel > 0) {
        rows.push_back(handicapRow(strings, strings("two.your_handicap"), terms_.handicaps[0]));
        rows.push_back(handicapRow(strings, strings("two.its_handicap"), terms_.handicaps[1]));
    }
    return rows;
}

MenuRow TwoPlayerScreen::companyRow() {
    const Strings& strings = context_.strings;
    int& level = terms_.computerLevel;
    const std::string who = companyName(choice().mode, level);
    return {.label = strings(together_ ? "two.with" : "two.against"),
            .value = strings("start." + who),
            .adjust =
                together_ ? [&level](int) { level = level == 0 ? 1 : 0; } : cycling(level, 0, highestComputerLevel),
            .help = strings("two.about_" + who)};
}

GameChoice TwoPlayerScreen::choice() const {
    return together_ ? GameChoice{widenedForTwo(rulesets_[ruleset_]), togetherMode}
                     : GameChoice{rulesets_[ruleset_], versusMode};
}

void TwoPlayerScreen::onKey(const KeyInput& input) {
    if (input.presses(MenuMove::Back)) {
        context_.navigator.back();
    } else if (input.presses(MenuMove::Confirm)) {
        start();
    } else {
        menu_.onKey(input);
    }
}

void TwoPlayerScreen::onMouse(const MouseEvent& event) {
    menu_.onMouse(event);
    buttons_.onMouse(event);
}

void TwoPlayerScreen::start() {
    Settings& settings = context_.settings;
    settings.lastTwoRules = rulesets_[ruleset_].id;
    settings.lastTogether = together_;
    settings.lastComputerLevel = terms_.computerLevel;
    settings.lastRounds = terms_.roundsToWin;
    context_.commitSettings();
    context_.saveChangedSettings();
    play(context_, newGame(context_, choice(), together_ ? Terms{std::min(1, terms_.computerLevel)} : terms_));
}

void TwoPlayerScreen::draw(Canvas& canvas) const {
    drawPage(canvas, context_.strings("two.heading"), context_.strings("choose.keys"));
    menu_.draw(canvas);
    drawPicture(canvas);
    canvas.fill({pageBody.x, 410, pageBody.w, 2}, theme::button);
    drawParagraph(canvas, menu_.selectedRow().help, {pageBody.x, 422, pageBody.w, 4 * lineHeight});
    buttons_.draw(canvas);
}

void TwoPlayerScreen::drawPicture(Canvas& canvas) const {
    const GameChoice chosen = choice();
    const Game sample = sampleGame({chosen.ruleset, together_ ? togetherMode : modes.front()});
    const int wells = together_ ? 1 : 2;
    for (int well = 0; well < wells; ++well) {
        const Rect space{twoPlayerPicture.x + well * twoPlayerPicture.w / wells, twoPlayerPicture.y,
                         twoPlayerPicture.w / wells, twoPlayerPicture.h};
        drawStillWell(canvas, sample,
                      {chosen.ruleset.look, WellLayout(chosen.ruleset, space.inset(6)), context_.settings.aids});
    }
}

} // namespace deepwell
