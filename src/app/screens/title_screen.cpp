#include "app/screens/title_screen.h"

#include "app/play/wording.h"
#include "app/screens/choose_screen.h"
#include "app/screens/play_screen.h"
#include "app/screens/settings_screen.h"
#include "app/ui/key_help.h"
#include "app/ui/text.h"

namespace deepwell {

TitleScreen::TitleScreen(Context& context)
    : context_(context), best_(context.recordOf({context.classic})), last_(lastChoice(context)),
      menu_(context.speaker, {280, 226, 240, 256}, [this] { return rows(); }) {}

std::vector<MenuRow> TitleScreen::rows() {
    const Strings& strings = context_.strings;
    std::vector<MenuRow> rows{
        {strings("title.play"), [this] { play({context_.classic}); }},
        {strings("title.more"), [this] { context_.navigator.show(std::make_unique<ChooseScreen>(context_)); }},
        {strings("settings.heading"), [this] { context_.navigator.open(std::make_unique<SettingsScreen>(context_)); }},
        {.label = strings("title.language"),
         .value = strings("language_name"),
         .adjust = [this](int step) { context_.switchLanguage(step); }},
        {strings("menu.quit"), [this] { context_.navigator.quit(); }},
    };
    if (last_ && (last_->ruleset.id != context_.classic.id || last_->mode != modes.front())) {
        rows.insert(rows.begin() + 1, {nameOf(strings, *last_), [this] { play(*last_); }});
    }
    return rows;
}

void TitleScreen::play(const GameChoice& choice) {
    context_.navigator.show(std::make_unique<PlayScreen>(context_, choice));
}

void TitleScreen::draw(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    const auto line = [](int y) { return Rect{shaft.x + 8, y, shaft.w - 16, fontHeight}; };
    canvas.picture(Picture::Logo, {0, 0, 496, 94}, {152, 40}, {});
    drawLabel(canvas, "深井方块", line(172), {theme::accent, Align::Centre, 3});
    menu_.draw(canvas);
    if (menu_.selected() == 0) {
        drawLabel(canvas, strings("title.hint"), line(470), {theme::text, Align::Centre});
    }
    if (best_ > 0) {
        drawLabel(canvas, strings("title.best", {std::to_string(*best_)}), line(496), {theme::lcd, Align::Centre});
    }
    drawLabel(canvas, trackTitle(context_), line(522), {theme::faint, Align::Centre});
}

} // namespace deepwell
