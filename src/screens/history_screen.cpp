#include "screens/history_screen.h"

#include "bot/coach.h"
#include "screens/exports.h"
#include "screens/open_game.h"
#include "ui/page.h"
#include "view/key_help.h"

namespace deepwell::inline screens {

namespace {

constexpr Rect historyButtons = pageButtons(8, 76);
constexpr int filterCount = 3;

} // namespace

HistoryScreen::HistoryScreen(Context& context)
    : context_(context), view_(context.games, context.strings),
      filters_(
          context.speaker, {pageBody.x, pageBody.y, 340, filterCount * Menu::rowHeight},
          [this] { return view_.filterRows(); }, Menu::Style::Filters),
      actions_(historyButtons, [this] { return actions(); }), answers_(questionButtons, [this] {
          return std::vector<Button>{{context_.strings("history.delete"), [this] { onAnswer(true); }},
                                     {context_.strings("button.cancel"), [this] { onAnswer(false); }}};
      }) {
    context.learnNamesFor(context.progress.empty() ? "" : stageModeId);
}

std::vector<Button> HistoryScreen::actions() {
    const Strings& strings = context_.strings;
    const std::optional<GameRow> row = view_.selected();
    return {{strings("history.watch"), [this, row] { watchStored(context_, *row); }, row.has_value()},
            {strings("title.continue"), [this] { continueSelected(); }, row && row->state == RowState::Paused},
            {strings("history.coach"), [this, row] { coachStored(context_, *row); }, row && canBeCoached(modeOf(*row))},
            {strings("figures.heading"), [this, row] { showStatistics(context_, *row); }, row.has_value()},
            {strings("history.name"), [this, row] { askName(*row); }, row.has_value()},
            {strings("history.export"), [this] { exportSelected(); }, row.has_value()},
            {strings("history.delete"), [this] { askToDelete(); }, row.has_value()},
            context_.backButton()};
}

std::size_t HistoryScreen::chosenAction() const {
    return actions_.shows(action_) ? action_ : 0;
}

void HistoryScreen::onKey(const KeyInput& input) {
    if (naming_.open()) {
        naming_.onKey(input);
    } else if (askingToDelete_) {
        if (input.presses(MenuMove::Confirm) || input.presses(MenuMove::Back)) {
            onAnswer(input.presses(MenuMove::Confirm) && answer_ == 0);
        } else if (input.horizontal() != 0) {
            answer_ = input.horizontal() < 0 ? 0 : 1;
        }
    } else if (input.presses(MenuMove::Back)) {
        context_.navigator.back();
    } else if (inList_) {
        onKeyInList(input);
    } else if (input.vertical() > 0 && filters_.selected() == filterCount - 1) {
        inList_ = true;
    } else if (input.vertical() >= 0 || filters_.selected() > 0) {
        filters_.onKey(input);
    }
}

void HistoryScreen::onKeyInList(const KeyInput& input) {
    const std::vector<Button> buttons = actions();
    if (input.vertical() < 0 && view_.place() == 0) {
        inList_ = input.repeat;
        filters_.select(filterCount - 1);
    } else if (input.vertical() != 0) {
        view_.moveBy(input.vertical());
        context_.speaker.play(Sound::MenuMove);
    } else if (input.horizontal() != 0) {
        action_ = chosenAction();
        do {
            action_ = (action_ + buttons.size() + input.horizontal()) % buttons.size();
        } while (!buttons[action_].shown);
    } else if (input.presses(MenuMove::Confirm) && buttons[chosenAction()].shown) {
        buttons[chosenAction()].activate();
    } else if (const std::optional<GameRow> row = view_.selected();
               input.asksForCoach() && row && canBeCoached(modeOf(*row))) {
        coachStored(context_, *row);
    } else if (input.pressed() && input.key == Key::F && row) {
        showStatistics(context_, *row);
    } else if (input.pressed() && input.key == Key::Delete) {
        askToDelete();
    } else if (input.pressed() && (input.key == Key::PageUp || input.key == Key::PadLeftBumper)) {
        view_.moveBy(-HistoryView::rowsInSight);
    } else if (input.pressed() && (input.key == Key::PageDown || input.key == Key::PadRightBumper)) {
        view_.moveBy(HistoryView::rowsInSight);
    }
}

void HistoryScreen::onMouse(const MouseEvent& event) {
    if (naming_.open()) {
        naming_.onMouse(event);
        return;
    }
    if (askingToDelete_) {
        answers_.onMouse(event);
        return;
    }
    if (filters_.onMouse(event)) {
        inList_ = false;
    } else if (const std::optional<GameRow> row = view_.selected(); row && view_.clicksSelected(event)) {
        inList_ = true;
        watchStored(context_, *row);
    } else if (view_.onMouse(event)) {
        inList_ = true;
    } else {
        actions_.onMouse(event);
    }
}

void HistoryScreen::onGamesChanged() {
    // The question is about the selected row, which must stay the same. Its answer reloads the list.
    if (!askingToDelete_) {
        view_.reload();
    }
}

void HistoryScreen::update() {
    if (view_.unsavedCount() != context_.games.unsavedCount()) {
        onGamesChanged();
    }
}

Millis HistoryScreen::nextDue() const {
    return view_.unsavedCount() > 0 ? context_.now + std::chrono::seconds(1) : never;
}

void HistoryScreen::askToDelete() {
    askingToDelete_ = view_.selected().has_value();
    answer_ = 1;
}

void HistoryScreen::onAnswer(bool yes) {
    if (yes && view_.selected()) {
        remove();
    }
    askingToDelete_ = false;
    action_ = yes ? 0 : action_;
    view_.reload();
}

void HistoryScreen::askName(const GameRow& row) {
    const auto rename = [this, token = row.token](const std::string& name) {
        context_.games.rename(token, name);
        context_.settings.players.front().name = name;
        context_.commitSettings();
        action_ = 0;
        view_.reload();
    };
    naming_.ask(context_.strings("history.ask_name"),
                row.metadata.player.empty() ? context_.settings.players.front().name : row.metadata.player,
                longestPlayerName, rename);
}

void HistoryScreen::remove() {
    const GameRow row = *view_.selected();
    if (const auto gameLock = context_.games.lock(row.token); gameLock || row.state != RowState::Paused) {
        context_.games.save(gameLock, row, nullptr);
        context_.notices.endFlash();
    } else {
        context_.notices.flash(context_.strings("history.in_use"), context_.now);
    }
}

void HistoryScreen::continueSelected() {
    if (!continueGame(context_, *view_.selected())) {
        view_.reload();
    }
}

void HistoryScreen::exportSelected() {
    try {
        exportReplay(context_, context_.games.replayOf(*view_.selected()));
    } catch (const InputError& error) {
        context_.refuse("viewer.not_exported", error.diagnostic());
    }
}

void HistoryScreen::draw(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    drawPage(canvas, strings("history.heading"), strings("history.keys"), historyButtons);
    filters_.draw(canvas, !inList_);
    view_.draw(canvas, inList_);
    actions_.draw(canvas, inList_ ? std::optional(chosenAction()) : std::nullopt);
    naming_.draw(canvas);
    if (askingToDelete_) {
        const GameRow row = *view_.selected();
        drawQuestion(canvas,
                     strings("history.ask_delete") + "\n" + dateText(row.metadata.playedAt) + "   " + resultText(row),
                     "");
        answers_.draw(canvas, answer_);
    }
}

} // namespace deepwell::inline screens
