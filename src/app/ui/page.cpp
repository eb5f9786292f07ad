#include "app/ui/page.h"

#include "app/ui/text.h"
#include "app/ui/widgets.h"

namespace deepwell {

void drawPage(Canvas& canvas, std::string_view heading, std::string_view keys) {
    drawPlate(canvas, wholeCanvas.inset(28));
    drawLabel(canvas, heading, {pageBody.x, 42, pageBody.w, 2 * fontHeight}, {theme::accent, Align::Left, 2});
    const Rect buttons = pageButtons(2);
    drawLabel(canvas, keys, {pageBody.x, buttons.y, buttons.x - pageBody.x - 8, buttons.h}, {theme::faint});
}

} // namespace deepwell
