#pragma once

#include "ports/input.h"
#include "ui/theme.h"

#include <functional>
#include <set>
#include <string>
#include <vector>

namespace deepwell::inline ui {

struct ListItem {
    std::string label;
    Rgba colour = theme::text;
};

/// The cursor and the scrolling of a column from which one item is always chosen.
class ListBox {
public:
    static constexpr int usualRowHeight = 28;

    explicit ListBox(Rect area, int rowHeight = usualRowHeight) : area_(area), rowHeight_(rowHeight) {}

    /// The list starts at the row `first` if that keeps `selected` in sight.
    void reset(int count, int selected, int first = 0);
    /// These rows only name the group under them, and are never selected. The last row can't be one.
    void setHeadings(std::set<int> rows) { headings_ = std::move(rows); }
    [[nodiscard]] bool isHeading(int row) const { return headings_.contains(row); }
    /// Moves the selection by that many rows, and wraps around at the ends.
    void step(int by);
    /// Returns whether the event chose an item.
    bool onMouse(const MouseEvent& event);
    [[nodiscard]] bool clicksSelected(const MouseEvent& event) const;
    void draw(Canvas& canvas, const std::vector<ListItem>& items, bool focused) const;

    /// Draws the list with rows that the caller draws. `drawRow` gets the index and the area of each visible row.
    void draw(Canvas& canvas, bool focused, const std::function<void(int, Rect)>& drawRow) const;

    void select(int index);
    [[nodiscard]] int first() const { return first_; }
    [[nodiscard]] int rowsShown() const { return area_.h / rowHeight_; }

    [[nodiscard]] int selected() const { return selected_; }
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Rect area() const { return area_; }

private:
    [[nodiscard]] int rowAt(Point at) const { return first_ + (at.y - area_.y) / rowHeight_; }
    Rect area_;
    int rowHeight_;
    std::set<int> headings_;
    int count_ = 0;
    int selected_ = 0;
    int first_ = 0;
};

} // namespace deepwell::inline ui
