#include "ui/list_box.h"

#include "ui/text.h"
#include "ui/widgets.h"

#include <algorithm>

namespace deepwell::inline ui {

void ListBox::reset(int count, int selected, int first) {
    count_ = count;
    first_ = first;
    select(selected);
}

void ListBox::step(int by) {
    if (count_ > 0) {
        const int next = (selected_ + by + count_) % count_;
        select(isHeading(next) && by < 0 ? (next + count_ - 1) % count_ : next);
    }
}

bool ListBox::onMouse(const MouseEvent& event) {
    using Kind = MouseEvent::Kind;
    if (const std::optional<int> first = scrollBarClick(event, area_, rowsShown(), count_)) {
        // The selection is always in sight, so it comes along.
        const int last = *first + rowsShown() - 1;
        select(std::max(*first, std::min(selected_, isHeading(last) ? last - 1 : last)));
        first_ = *first;
        return true;
    }
    if (!area_.contains(event.at) || count_ == 0) {
        return false;
    }
    const int under = rowAt(event.at);
    if (event.kind == Kind::WheelUp || event.kind == Kind::WheelDown) {
        select(selected_ + (event.kind == Kind::WheelDown ? 1 : isHeading(selected_ - 1) ? -2 : -1));
        return true;
    }
    if (event.kind == Kind::Press && under < count_ && !isHeading(under)) {
        selected_ = under; // Scrolling now would put another row under a second click.
        return true;
    }
    return false;
}

bool ListBox::clicksSelected(const MouseEvent& event) const {
    return event.kind == MouseEvent::Kind::Press && count_ > 0 && area_.contains(event.at) &&
           rowAt(event.at) == selected_ && !scrollBarClick(event, area_, rowsShown(), count_);
}

void ListBox::draw(Canvas& canvas, const std::vector<ListItem>& items, bool focused) const {
    draw(canvas, focused, [&](int index, Rect row) {
        if (isHeading(index)) {
            const int end = row.x + canvas.textWidth(items[index].label) + 6;
            drawLabel(canvas, items[index].label, row, {theme::faint});
            canvas.fill({end, row.y + row.h / 2, std::max(0, row.right() - end), 1}, theme::edge);
            return;
        }
        drawLabel(canvas, items[index].label, {row.x + 10, row.y, row.w - 16, row.h},
                  {index == selected_ && items[index].colour == theme::text ? theme::accent : items[index].colour});
    });
}

void ListBox::draw(Canvas& canvas, bool focused, const std::function<void(int, Rect)>& drawRow) const {
    const bool scrolls = count_ > rowsShown();
    for (int index = first_; index < std::min(count_, first_ + rowsShown()); ++index) {
        const Rect row{area_.x, area_.y + (index - first_) * rowHeight_, area_.w - (scrolls ? 8 : 0), rowHeight_ - 2};
        if (index == selected_) {
            drawButton(canvas, row, "", focused);
        }
        drawRow(index, row);
    }
    drawScrollBar(canvas, area_, first_, rowsShown(), count_);
}

void ListBox::select(int index) {
    selected_ = std::max(0, std::min(index, count_ - 1));
    selected_ += isHeading(selected_) ? 1 : 0;
    first_ = firstRowShown(first_, selected_, rowsShown(), count_);
}

} // namespace deepwell::inline ui
