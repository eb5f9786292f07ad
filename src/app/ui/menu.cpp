#include "app/ui/menu.h"

#include "app/ui/text.h"
#include "app/ui/widgets.h"

namespace deepwell {

void Menu::onKey(const KeyInput& input) {
    const std::vector<MenuRow> rows = rows_();
    const int count = static_cast<int>(rows.size());
    if (input.presses(MenuMove::Up) || input.presses(MenuMove::Down)) {
        selected_ = (selected_ + (input.presses(MenuMove::Up) ? count - 1 : 1)) % count;
        pointer_.reset();
        speaker_.play(Sound::MenuMove);
    } else if (input.presses(MenuMove::Left) || input.presses(MenuMove::Right)) {
        adjust(rows[selected_], input.presses(MenuMove::Left) ? -1 : 1);
    } else if (input.presses(MenuMove::Confirm)) {
        activate(rows[selected_]);
    }
}

void Menu::onMouse(const MouseEvent& event) {
    pointer_ = event.at;
    if (event.kind != MouseEvent::Kind::Press) {
        return;
    }
    const std::vector<MenuRow> rows = rows_();
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (areaOf(row).contains(event.at)) {
            activate(rows[row]);
        }
    }
}

void Menu::draw(Canvas& canvas) const {
    const std::vector<MenuRow> rows = rows_();
    for (int index = 0; index < std::ssize(rows); ++index) {
        const MenuRow& row = rows[index];
        const Rect area = areaOf(index);
        if (index == selected_ || (pointer_ && area.contains(*pointer_))) {
            drawButton(canvas, area, "", true, index == selected_);
        }
        const Rgba colour = index == selected_ ? theme::accent : theme::text;
        const Rect inner{area.x + 12, area.y, area.w - 24, area.h};
        drawLabel(canvas, row.label, inner, {colour, row.value.empty() ? Align::Centre : Align::Left});
        drawLabel(canvas, row.adjust ? "◂ " + row.value + " ▸" : row.value, inner, {colour, Align::Right});
    }
}

Rect Menu::areaOf(int row) const {
    return {area_.x, area_.y + row * rowHeight, area_.w, rowHeight - 2};
}

void Menu::activate(const MenuRow& row) {
    if (row.activate) {
        speaker_.play(Sound::MenuSelect);
        row.activate();
    } else {
        adjust(row, 1);
    }
}

void Menu::adjust(const MenuRow& row, int step) {
    if (row.adjust) {
        row.adjust(step);
        speaker_.play(Sound::MenuMove);
    }
}

} // namespace deepwell
