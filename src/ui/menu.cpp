#include "ui/menu.h"

#include "ui/text.h"
#include "ui/widgets.h"

#include <algorithm>

namespace deepwell::inline ui {

namespace {

constexpr int arrowWidth = 14;

} // namespace

void Menu::onKey(const KeyInput& input) {
    const int count = static_cast<int>(rows_().size());
    ignorePointer();
    if (input.vertical() != 0 && count > 0) {
        const int next = selected_ + input.vertical();
        select(input.repeat ? next : (next + count) % count);
        pointer_.reset();
        speaker_.play(Sound::MenuMove);
    } else if (input.horizontal() != 0) {
        if (const MenuRow row = selectedRow(); row.share || !input.repeat) {
            adjust(row, input.horizontal());
        }
    } else if (input.presses(MenuMove::Confirm)) {
        activate(selectedRow());
    }
}

bool Menu::onMouse(const MouseEvent& event) {
    using Kind = MouseEvent::Kind;
    pointerMoved_ = std::exchange(pointer_, event.at).value_or(event.at) != event.at || pointerMoved_;
    const std::vector<MenuRow> rows = rows_();
    const int count = static_cast<int>(rows.size());
    const std::optional<int> under = rowAt(event.at);
    const bool clicked = event.kind == Kind::Press && under;
    sliding_ = sliding_ && event.kind == Kind::Move;
    if (clicked) {
        click(rows[*under], *under, event.at);
    } else if (const std::optional<int> first = scrollBarClick(event, areaWithScrollBar(), rowsShown(), count)) {
        first_ = *first;
    } else if (event.kind == Kind::WheelUp || event.kind == Kind::WheelDown) {
        first_ = std::max(0, std::min(first_ + (event.kind == Kind::WheelUp ? -1 : 1), count - rowsShown()));
    }
    if (const MenuRow row = selectedRow(); sliding_ && row.slide) {
        const Rect bar = sliderOf(selected_);
        row.slide(std::clamp(static_cast<double>(event.at.x - bar.x) / bar.w, 0.0, 1.0));
    }
    return clicked;
}

void Menu::click(const MenuRow& row, int index, Point at) {
    if (style_ != Style::Centred) {
        selected_ = index; // Scrolling now would put another row under a second click.
    }
    const Rect value = valueAreaOf(index);
    if (row.share && at.x >= sliderOf(index).x - 4 && at.x < value.x) {
        sliding_ = true;
    } else if (row.adjust && at.x >= value.x && at.x < value.x + value.w / 3) {
        adjust(row, -1);
    } else if (!row.share || at.x >= value.x) {
        activate(row);
    }
}

void Menu::draw(Canvas& canvas, bool focused) const {
    const std::vector<MenuRow> rows = rows_();
    const int count = static_cast<int>(rows.size());
    for (int index = first_; index < std::min(count, first_ + rowsShown()); ++index) {
        const MenuRow& row = rows[index];
        const Rect area = areaOf(index);
        const bool lit = focused && index == selected_;
        if (lit || (pointer_ && area.contains(*pointer_))) {
            drawButton(canvas, area, "", lit);
        } else if (style_ == Style::Centred) {
            canvas.fill(area.inset(2), theme::button.withAlpha(215));
            drawBevel(canvas, area.inset(2));
        } else {
            canvas.fill(area, theme::shadow.withAlpha(60));
        }
        const Rgba colour = lit ? theme::accent : theme::text;
        const int labelEnd = row.share           ? sliderOf(index).x - 6
                             : row.value.empty() ? area.right() - 10
                                                 : valueAreaOf(index, !row.adjust).x;
        drawLabel(canvas, row.label, {area.x + 10, area.y, labelEnd - area.x - 10, area.h},
                  {colour, style_ != Style::Centred || !row.value.empty() ? Align::Left : Align::Centre});
        drawValue(canvas, row, index, row.warns ? theme::warning : colour);
    }
    drawScrollBar(canvas, areaWithScrollBar(), first_, rowsShown(), count);
}

void Menu::drawValue(Canvas& canvas, const MenuRow& row, int index, Rgba colour) const {
    const Rect area = valueAreaOf(index, !row.adjust);
    if (!row.adjust) {
        drawLabel(canvas, row.value, area, {colour, Align::Right});
        return;
    }
    const Rect between{area.x + arrowWidth, area.y, area.w - 2 * arrowWidth, area.h};
    drawLabel(canvas, "◂", area, {theme::faint});
    drawLabel(canvas, row.value, between, {colour, Align::Centre});
    drawLabel(canvas, "▸", area, {theme::faint, Align::Right});
    if (row.share) {
        const Rect bar = sliderOf(index);
        const int filled = static_cast<int>(bar.w * *row.share);
        canvas.fill(bar, theme::edge);
        canvas.fill({bar.x, bar.y, filled, bar.h}, theme::lcd);
        canvas.fill({bar.x + filled - 2, bar.y - 4, 4, bar.h + 8}, colour);
    }
}

void Menu::select(int row) {
    const int count = static_cast<int>(rows_().size());
    selected_ = std::max(0, std::min(row, count - 1));
    first_ = firstRowShown(first_, selected_, rowsShown(), count);
}

MenuRow Menu::selectedRow() const {
    const std::vector<MenuRow> rows = rows_();
    return rows.empty() ? MenuRow() : rows[std::min<std::size_t>(selected_, rows.size() - 1)];
}

std::optional<MenuRow> Menu::pointedRow() const {
    const std::optional<int> row = pointerMoved_ ? rowAt(*pointer_) : std::nullopt;
    return row ? std::optional(rows_()[*row]) : std::nullopt;
}

std::optional<int> Menu::rowAt(Point at) const {
    const int row = first_ + (at.y - area_.y) / rowHeight;
    const int end = std::min(static_cast<int>(rows_().size()), first_ + rowsShown());
    return area_.contains(at) && row < end ? std::optional(row) : std::nullopt;
}

Rect Menu::areaOf(int row) const {
    return {area_.x, area_.y + (row - first_) * rowHeight, area_.w, rowHeight - 2};
}

/// The area is `wide` for a value that can't be adjusted, which may be longer than one between arrows.
Rect Menu::valueAreaOf(int row, bool wide) const {
    const Rect area = areaOf(row);
    const int width = wide || style_ == Style::Filters ? area.w * 3 / 5 : std::max(100, area.w * 2 / 5 - 20);
    return {area.right() - 10 - width, area.y, width, area.h};
}

Rect Menu::sliderOf(int row) const {
    const Rect value = valueAreaOf(row);
    const int width = area_.w / 4;
    return {value.x - 10 - width, value.y + value.h / 2 - 2, width, 4};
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

} // namespace deepwell::inline ui
