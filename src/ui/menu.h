#pragma once

#include "config/key_input.h"
#include "ports/speaker.h"
#include "ui/theme.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace deepwell::inline ui {

struct MenuRow {
    std::string label;
    /// This is called when the player presses Enter on the row or clicks it.
    std::function<void()> activate;
    /// Shown on the right, between arrows if the row has `adjust`.
    std::string value;
    /// This is called with -1 when the player presses Left, and with 1 for Right.
    std::function<void(int)> adjust;
    /// Makes the row a slider, from 0 to 1, which the mouse sets through `slide`.
    std::optional<double> share;
    std::function<void(double)> slide;
    /// A line of help that the screen shows while the row is selected or pointed at.
    std::string help;
    bool warns = false;
};

/// Returns a MenuRow::adjust that steps `value` between `least` and `most`, and wraps around at the ends.
inline std::function<void(int)> cycling(int& value, int least, int most) {
    return
        [&value, least, count = most - least + 1](int step) { value = least + (value - least + step + count) % count; };
}

/// A column of rows for keys and mouse, which scrolls if it has to. It keeps only the cursor: the rows are made
/// afresh whenever they are needed, so they never show a stale value or language.
class Menu {
public:
    static constexpr int rowHeight = 28;

    /// In the Form style the labels are all at the left, and a click selects its row. Filters is a Form with more
    /// room for values.
    enum class Style : std::uint8_t { Centred, Form, Filters };
    Menu(Speaker& speaker, Rect area, std::function<std::vector<MenuRow>()> rows, Style style = Style::Centred)
        : speaker_(speaker), area_(area), rows_(std::move(rows)), style_(style) {}

    void onKey(const KeyInput& input);

    /// Returns whether a row was clicked.
    bool onMouse(const MouseEvent& event);

    void draw(Canvas& canvas, bool focused = true) const;

    void select(int row);
    /// The pointer no longer chooses the help, until it moves again.
    void ignorePointer() { pointerMoved_ = false; }
    void resize(Rect area) { area_ = area; }
    [[nodiscard]] int selected() const { return selected_; }
    [[nodiscard]] MenuRow selectedRow() const;
    /// The row to which the player has moved the pointer since their last key.
    [[nodiscard]] std::optional<MenuRow> pointedRow() const;
    [[nodiscard]] std::string help() const { return pointedRow().value_or(selectedRow()).help; }
    /// The y under the last row that is shown.
    [[nodiscard]] int bottom() const {
        return area_.y + std::min(rowsShown(), static_cast<int>(rows_().size())) * rowHeight;
    }

private:
    [[nodiscard]] int rowsShown() const { return area_.h / rowHeight; }
    [[nodiscard]] std::optional<int> rowAt(Point at) const;
    [[nodiscard]] Rect areaWithScrollBar() const { return {area_.x, area_.y, area_.w + 8, area_.h}; }
    [[nodiscard]] Rect areaOf(int row) const;
    [[nodiscard]] Rect valueAreaOf(int row, bool wide = false) const;
    [[nodiscard]] Rect sliderOf(int row) const;
    void drawValue(Canvas& canvas, const MenuRow& row, int index, Rgba colour) const;
    void click(const MenuRow& row, int index, Point at);
    void activate(const MenuRow& row);
    void adjust(const MenuRow& row, int step);

    Speaker& speaker_;
    Rect area_;
    std::function<std::vector<MenuRow>()> rows_;
    Style style_;
    int selected_ = 0;
    int first_ = 0;
    bool sliding_ = false;
    /// The pointer lights a row but doesn't select it, so that a resting mouse never changes what Enter does.
    std::optional<Point> pointer_;
    bool pointerMoved_ = false;
};

} // namespace deepwell::inline ui
