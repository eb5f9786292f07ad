#pragma once

#include "app/controls/bindings.h"
#include "app/ports/canvas.h"
#include "app/ports/speaker.h"

#include <functional>
#include <string>

namespace deepwell {

struct MenuRow {
    std::string label;
    /// Enter or a click.
    std::function<void()> activate;
    /// Shown on the right, between arrows if the row has `adjust`.
    std::string value;
    /// Left or Right, as -1 or 1.
    std::function<void(int)> adjust;
};

/// A column of rows for keyboard and mouse. It keeps only the cursor: the rows are made afresh whenever they are
/// needed, so they never show a stale value or language.
class Menu {
public:
    static constexpr int rowHeight = 32;

    Menu(Speaker& speaker, Rect area, std::function<std::vector<MenuRow>()> rows)
        : speaker_(speaker), area_(area), rows_(std::move(rows)) {}

    void onKey(const KeyInput& input);
    void onMouse(const MouseEvent& event);
    void draw(Canvas& canvas) const;
    void select(int row) { selected_ = row; }
    [[nodiscard]] int selected() const { return selected_; }

private:
    [[nodiscard]] Rect areaOf(int row) const;
    void activate(const MenuRow& row);
    void adjust(const MenuRow& row, int step);

    Speaker& speaker_;
    Rect area_;
    std::function<std::vector<MenuRow>()> rows_;
    int selected_ = 0;
    /// The pointer lights a row but doesn't select it, so that a resting mouse never changes what Enter does.
    std::optional<Point> pointer_;
};

} // namespace deepwell
