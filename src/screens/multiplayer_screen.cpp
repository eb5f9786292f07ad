#include "screens/multiplayer_screen.h"

#include "screens/open_game.h"
#include "screens/parts/setting_rows.h"
#include "ui/page.h"
#include "ui/text.h"
#include "view/journey_art.h"
#include "view/key_help.h"
#include "view/sample_game.h"
#include "view/well_view.h"
#include "view/wording.h"

#include <algorithm>
#include <fmt/format.h>

namespace deepwell::inline screens {

namespace {

constexpr Rect multiplayerRows{pageBody.x, pageBody.y, 360, 11 * Menu::rowHeight};
constexpr Rect multiplayerPicture{424, pageBody.y, pageBody.right() - 424, pageBody.h - 8};

} // namespace

MultiplayerScreen::MultiplayerScreen(Context& context, Company company)
    : context_(context), company_(company), rulesets_(context.playableRulesets()),
      together_(context.settings.lastTogether), opponents_(context.settings.lastOpponents),
      roundsToWin_(context.settings.lastRounds), piecesPerMinute_(context.settings.lastPiecesPerMinute),
      menu_(
          context.speaker, multiplayerRows, [this] { return rows(); }, Menu::Style::Form),
      buttons_(pageButtons(2), [this] {
          return std::vector<Button>{{context_.strings("button.play"), [this] { start(); }}, context_.backButton()};
      }) {
    const auto last = std::ranges::find(rulesets_, context.settings.lastMultiplayerRules, &Ruleset::id);
    ruleset_ = last == rulesets_.end() ? 0 : static_cast<int>(last - rulesets_.begin());
    if (company == Company::Computers) {
        std::ranges::replace(opponents_, 0, context.settings.lastLevel);
    } else if (std::ranges::count(options().computerLevels, 0) == 1) {
        opponents_.front() = 0;
    }
    menu_.select(context.cursors.multiplayerRow);
}

std::vector<MenuRow> MultiplayerScreen::rows() {
    const Strings& strings = context_.strings;
    const GameChoice chosen = choice();
    std::vector<MenuRow> rows{
        {.label = strings("choose.mode"),
         .value = nameOf(strings, chosen.mode),
         .adjust = [this](int) { together_ = !together_; },
         .help = descriptionOf(strings, chosen.mode)},
        seatRow(1),
        {.label = strings("choose.rules"),
         .value = nameOf(strings, chosen.ruleset),
         .adjust = cycling(ruleset_, 0, static_cast<int>(rulesets_.size()) - 1),
         .help = descriptionOf(strings, chosen.ruleset)},
    };
    // The seats are listed up to the first empty one.
    const std::vector<int> levels = options().computerLevels;
    const int seats = static_cast<int>(levels.size());
    for (int seat = chosen.mode.minSeats; seat <= seats && seat < chosen.mode.maxSeats; ++seat) {
        rows.insert(rows.begin() + seat, seatRow(seat));
    }
    if (const std::optional<MenuRow> row = startRow(strings, rulesets_[ruleset_])) {
        rows.push_back(*row);
    }
    if (!together_) {
        rows.push_back({.label = strings("two.first_to"),
                        .value = std::to_string(roundsToWin_),
                        .adjust = cycling(roundsToWin_, 1, mostRoundsToWin),
                        .help = strings("two.first_to_help")});
    }
    if (!together_ && std::ranges::max(levels) > 0) {
        rows.push_back(paceRow());
    }
    // Friends set their own handicaps when they take their seats.
    const bool friends = std::ranges::count(levels, 0) > 1;
    for (int seat = 0; !together_ && seat < seats; ++seat) {
        if (!friends || levels[seat] > 0) {
            const std::string label =
                strings(levels[seat] == 0 ? "two.your_handicap" : "two.its_handicap", {std::to_string(seat + 1)});
            rows.push_back(handicapRow(strings, label, handicaps_[seat]));
        }
    }
    return rows;
}

MenuRow MultiplayerScreen::seatRow(int seat) {
    const Strings& strings = context_.strings;
    const Mode mode = choice().mode;
    const bool optional = seat >= mode.minSeats;
    int& level = opponents_[seat - 1];
    const std::string who = level == emptySeat ? "nobody" : controllerKey(mode, level);
    return {.label = strings(optional    ? "two.and"
                             : together_ ? "two.with"
                                         : "two.against",
                             {std::to_string(seat + 1)}),
            .value = strings("start." + who),
            .adjust = together_ ? [&level](int) { level = level == 0 ? 1 : 0; }
                                : cycling(level, optional ? emptySeat : 0, highestComputerLevel),
            .help = strings("two.about_" + who)};
}

MenuRow MultiplayerScreen::paceRow() {
    static constexpr std::array paces{0, 30, 45, 60, 75, 90, 105, 120, 150, 180, 240, 300};
    const Strings& strings = context_.strings;
    return {.label = strings("two.pace"),
            .value = piecesPerMinute_ == 0 ? strings("two.pace_of_level")
                                           : strings("two.pace_value", {fmt::format("{:.3}", piecesPerMinute_ / 60.0)}),
            .adjust =
                [this](int step) {
                    const auto place = std::ranges::lower_bound(paces, piecesPerMinute_) - paces.begin();
                    piecesPerMinute_ = paces.at((place + step + std::ssize(paces)) % std::ssize(paces));
                },
            .help = strings("two.pace_help")};
}

MatchOptions MultiplayerScreen::options() const {
    MatchOptions options =
        together_
            ? MatchOptions()
            : MatchOptions{.roundsToWin = roundsToWin_, .handicaps = handicaps_, .piecesPerMinute = piecesPerMinute_};
    const int seats = (together_ ? togetherMode() : versusMode()).maxSeats;
    for (int seat = 1; seat < seats && opponents_[seat - 1] != emptySeat; ++seat) {
        // A computer that shares the well has only one level, which follows the player's pace.
        options.computerLevels.push_back(together_ ? std::min(1, opponents_[seat - 1]) : opponents_[seat - 1]);
    }
    return options;
}

void MultiplayerScreen::onKey(const KeyInput& input) {
    if (input.presses(MenuMove::Back)) {
        context_.navigator.back();
    } else if (input.presses(MenuMove::Confirm)) {
        start();
    } else {
        menu_.onKey(input);
    }
}

void MultiplayerScreen::onMouse(const MouseEvent& event) {
    menu_.onMouse(event);
    buttons_.onMouse(event);
}

void MultiplayerScreen::start() {
    Settings& settings = context_.settings;
    settings.lastMultiplayerRules = rulesets_[ruleset_].id;
    settings.lastTogether = together_;
    settings.lastOpponents = opponents_;
    settings.lastLevel = together_ || opponents_.front() == 0 ? settings.lastLevel : opponents_.front();
    settings.lastPiecesPerMinute = piecesPerMinute_;
    settings.lastRounds = roundsToWin_;
    context_.commitSettings();
    context_.saveChangedSettings();
    play(context_, context_.starter.newGame(choice(), options()));
}

void MultiplayerScreen::draw(Canvas& canvas) const {
    drawPage(canvas, context_.strings(company_ == Company::Computers ? "title.computer" : "title.friends"),
             context_.strings("choose.keys"));
    menu_.draw(canvas);
    drawPicture(canvas);
    canvas.fill({pageBody.x, 410, multiplayerRows.w, 2}, theme::edge);
    drawParagraph(canvas, menu_.help(), {pageBody.x, 422, multiplayerRows.w, 5 * lineHeight});
    buttons_.draw(canvas);
}

void MultiplayerScreen::drawPicture(Canvas& canvas) const {
    const GameChoice chosen = choice();
    const Game sample = sampleGame({chosen.ruleset, together_ ? togetherMode() : defaultMode()});
    const int wells = together_ ? 1 : static_cast<int>(options().computerLevels.size());
    const int across = std::min(2, wells);
    const Point size{multiplayerPicture.w / across, multiplayerPicture.h / (wells > across ? 2 : 1)};
    for (int well = 0; well < wells; ++well) {
        const Rect space{multiplayerPicture.x + well % across * size.x, multiplayerPicture.y + well / across * size.y,
                         size.x, size.y};
        drawStillWell(canvas, sample,
                      {chosen.ruleset.look, WellLayout(chosen.ruleset, space.inset(3)), context_.settings.aids});
        if (const int level = options().computerLevels[well]; level > 0) {
            const Rect face{space.x, space.y + space.h / 2 - largeArt / 2 - 20, space.w, largeArt};
            drawPortrait(canvas, level, Mood::Calm, face);
        }
    }
}

} // namespace deepwell::inline screens
