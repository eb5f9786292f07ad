#pragma once

#include "storage/game_list.h"
#include "text/strings.h"
#include "ui/list_box.h"
#include "ui/menu.h"

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace deepwell::inline screens {

/// The stored games as a list with its filters, totals and chart. It reads only the rows that are in sight.
class HistoryView {
public:
    /// This is enough rows to show a whole top ten.
    static constexpr int rowsInSight = 10;

    HistoryView(GameStore& games, const Strings& strings);

    /// Reads the games again, and keeps the selected place in the list if it can.
    void reload();

    [[nodiscard]] std::vector<MenuRow> filterRows();

    void moveBy(int rows);
    /// Returns whether the event chose a row.
    bool onMouse(const MouseEvent& event);
    [[nodiscard]] bool clicksSelected(const MouseEvent& event) const { return list_.clicksSelected(event); }

    [[nodiscard]] std::size_t unsavedCount() const { return games_.unsavedCount(); }
    [[nodiscard]] int place() const { return list_.selected(); }
    [[nodiscard]] std::optional<GameRow> selected() const;
    void draw(Canvas& canvas, bool focused) const;

private:
    /// The chosen filters, as indexes into `editions_` and `modes_`. Index 0 stands for "all", which a
    /// top ten can't show.
    struct Choice {
        bool topTen = false;
        int edition = 0;
        int mode = 0;
    };

    [[nodiscard]] GameFilter filter() const;
    [[nodiscard]] std::string editionName(int place) const;
    void listKinds();
    [[nodiscard]] Choice choiceMatching(const GameFilter& wanted) const;
    void choose(Choice choice);
    void toggleView();
    void readRows();
    void drawRow(Canvas& canvas, const GameRow& row, int index, Rect area) const;
    void drawChart(Canvas& canvas) const;

    const Strings& strings_;
    GameStore& store_;
    GameList games_;
    std::vector<Totals> totals_;
    std::vector<Totals> editions_;
    std::vector<std::string> modes_;
    Choice choice_;
    ListBox list_;
    /// The games that are in sight, starting with the top visible row.
    std::vector<GameRow> rows_;
    /// The tokens of those rows that hold a record.
    std::set<std::int64_t> bests_;
    /// The latest results of the selected game's kind, oldest first.
    std::vector<GameRow> charted_;
    std::pair<Edition, std::string> chartedKind_;
};

} // namespace deepwell::inline screens
