#include "screens/backup_screen.h"

#include "ui/page.h"
#include "ui/text.h"

namespace deepwell::inline screens {

BackupScreen::BackupScreen(Context& context, const BackupOffer& offer)
    : context_(context), offer_(offer),
      menu_(context.speaker, {250, 300, 300, 2 * Menu::rowHeight}, [this] { return rows(); }) {}

std::vector<MenuRow> BackupScreen::rows() {
    const Strings& strings = context_.strings;
    return {{.label = strings("backup.restore"),
             .activate = [this] { answer(true); },
             .help = strings("backup.restore_help")},
            {.label = strings("backup.decline"),
             .activate = [this] { answer(false); },
             .help = strings("backup.decline_help")}};
}

void BackupScreen::answer(bool restore) {
    context_.games.maintenance().answerOffer(restore);
    context_.navigator.back();
}

void BackupScreen::draw(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    const auto lines = [](int top, int count) { return Rect{pageBody.x, top, pageBody.w, count * lineHeight}; };
    drawPage(canvas, strings("backup.heading"), strings("backup.keys"));
    int top = drawParagraph(canvas, strings(offer_.damaged ? "backup.damaged" : "backup.lost"), lines(120, 2));
    top = drawParagraph(canvas, utf8(Database::fileIn(context_.playerFolder)), lines(top + 6, 4), {theme::faint});
    drawParagraph(
        canvas, strings("backup.holds", {std::to_string(offer_.backup.games), dateText(offer_.backup.latestPlayedAt)}),
        lines(top + lineHeight, 2), {theme::lcd});
    menu_.draw(canvas);
    drawParagraph(canvas, menu_.help(), lines(380, 3), {theme::accent, Align::Centre});
}

} // namespace deepwell::inline screens
