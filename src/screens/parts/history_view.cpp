#include "screens/parts/history_view.h"

#include "rules/stage.h"
#include "ui/chart.h"
#include "ui/page.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/wording.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace deepwell::inline screens {

namespace {

constexpr int gameRowHeight = 29;
constexpr Rect gamesArea{pageBody.x, 212, pageBody.w, HistoryView::rowsInSight* gameRowHeight};
constexpr Rect detailsLine{gamesArea.x + 10, gamesArea.bottom() + 4, gamesArea.w - 20, fontHeight};
constexpr Rect chartArea{490, 110, 254, 70};

struct HistoryColumn {
    const char* heading;
    int x;
    int width;
    Align align;
};

constexpr auto historyColumns = std::to_array<HistoryColumn>({{"history.place", 4, 20, Align::Right},
                                                              {"history.date", 34, 128, Align::Left},
                                                              {"history.game", 178, 232, Align::Left},
                                                              {"history.result", 404, 76, Align::Right},
                                                              {"figure.lines", 492, 44, Align::Right},
                                                              {"history.player", 552, 134, Align::Left}});

void drawCells(Canvas& canvas, const std::vector<std::string>& cells, Rect row, Rgba colour) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const HistoryColumn& column = historyColumns[index];
        drawLabel(canvas, cells[index], {row.x + column.x, row.y, column.width, row.h}, {colour, column.align});
    }
}

/// Returns the notes that qualify a game's result, such as "not saved", with the most important first.
std::vector<std::string> notesOn(const Strings& strings, const GameRow& row, const GameList& games) {
    std::vector<std::string> notes = marksOf(strings, row.metadata);
    if (games.isUnsaved(row.token)) {
        notes.insert(notes.begin(), strings("mark.not_saved"));
    }
    if (row.state == RowState::Paused || row.state == RowState::GivenUp) {
        notes.push_back(strings(row.state == RowState::Paused ? "pause.heading" : "mark.given_up"));
    }
    return notes;
}

/// Returns the details of a game that its row in the list has no room for.
std::string detailsOf(const Strings& strings, const GameRow& row, const GameList& games) {
    std::vector<std::string> parts = notesOn(strings, row, games);
    parts.push_back(strings("history.length", {std::to_string(row.pieces), clockText(row.time)}));
    parts.push_back(printable(row.metadata.player, longestPlayerName));
    if (const std::vector<std::string_view> opponents = split(row.key.start, seatSeparator); opponents.size() > 1) {
        for (const std::string_view opponent : opponents) {
            parts.push_back(startLabel(strings, std::string(opponent)));
        }
    }
    std::erase(parts, "");
    return joined(parts, " · ");
}

} // namespace

HistoryView::HistoryView(GameStore& games, const Strings& strings)
    : strings_(strings), store_(games), games_(games), list_(gamesArea, gameRowHeight) {}

void HistoryView::reload() {
    const GameFilter before = editions_.empty() ? GameFilter() : filter();
    const ListBox place = list_;
    games_.refresh();
    totals_ = games_.totals();
    listKinds();
    chartedKind_ = {};
    choose(choiceMatching(before));
    list_.reset(list_.count(), place.selected(), place.first());
    readRows();
}

void HistoryView::listKinds() {
    editions_ = {{}};
    modes_ = {""};
    for (const Totals& kind : totals_) {
        // Each stage has a ruleset of its own, and those would crowd out the others.
        if (std::ranges::count(editions_, kind.edition, &Totals::edition) == 0 && !isStageMode(kind.mode)) {
            editions_.push_back(kind);
        }
        if (std::ranges::count(modes_, kind.mode) == 0) {
            modes_.push_back(kind.mode);
        }
    }
}

/// Finds the choice that matches a filter. A ruleset or a mode that has no games left falls back to "all".
HistoryView::Choice HistoryView::choiceMatching(const GameFilter& wanted) const {
    const auto edition =
        std::ranges::find(editions_, Edition{wanted.ruleset, wanted.fingerprint.value_or(0)}, &Totals::edition) -
        editions_.begin();
    const auto mode = std::ranges::find(modes_, wanted.mode) - modes_.begin();
    Choice choice{choice_.topTen, static_cast<int>(edition % std::ssize(editions_)),
                  static_cast<int>(mode % std::ssize(modes_))};
    choice.topTen = choice.topTen && choice.edition > 0 && choice.mode > 0;
    return choice;
}

GameFilter HistoryView::filter() const {
    const Edition& edition = editions_[choice_.edition].edition;
    return {edition.ruleset, choice_.edition == 0 ? std::nullopt : std::optional(edition.fingerprint),
            modes_[choice_.mode]};
}

std::string HistoryView::editionName(int place) const {
    const Totals& kind = editions_[place];
    const auto earlier = std::count_if(editions_.begin(), editions_.begin() + place,
                                       [&](const Totals& other) { return other.title == kind.title; });
    return nameOf(strings_, kind.edition, kind.title) + (earlier > 0 ? fmt::format(" ({})", earlier + 1) : "");
}

std::vector<MenuRow> HistoryView::filterRows() {
    const auto stepper = [this](int Choice::*member, std::size_t size) {
        return [=, this](int step) {
            const int first = choice_.topTen ? 1 : 0;
            const int count = static_cast<int>(size) - first;
            Choice choice = choice_;
            choice.*member = first + (choice.*member - first + step + count) % count;
            choose(choice);
        };
    };
    const std::string all = strings_("history.all");
    return {{.label = strings_("history.show"),
             .value = strings_(choice_.topTen ? "history.top_ten" : "history.all_games"),
             .adjust = [this](int) { toggleView(); }},
            {.label = strings_("choose.rules"),
             .value = choice_.edition == 0 ? all : editionName(choice_.edition),
             .adjust = stepper(&Choice::edition, editions_.size())},
            {.label = strings_("choose.mode"),
             .value = choice_.mode == 0 ? all : modeName(strings_, modes_[choice_.mode]),
             .adjust = stepper(&Choice::mode, modes_.size())}};
}

void HistoryView::toggleView() {
    if (choice_.topTen) {
        choose({});
        return;
    }
    if (totals_.empty()) {
        return;
    }
    const std::optional<GameRow> row = selected();
    const auto edition =
        std::ranges::find(editions_, row ? row->key.edition : totals_.front().edition, &Totals::edition);
    const auto mode = std::ranges::find(modes_, row ? row->key.mode : totals_.front().mode);
    if (edition != editions_.end() && mode != modes_.end()) {
        choose({true, static_cast<int>(edition - editions_.begin()), static_cast<int>(mode - modes_.begin())});
    }
}

void HistoryView::choose(Choice choice) {
    choice_ = choice;
    list_.reset(choice.topTen ? 0 : static_cast<int>(sumOf(totals_, filter()).games), 0);
    readRows();
}

void HistoryView::moveBy(int rows) {
    list_.select(list_.selected() + rows);
    readRows();
}

bool HistoryView::onMouse(const MouseEvent& event) {
    const bool chose = list_.onMouse(event);
    if (chose) {
        readRows();
    }
    return chose;
}

void HistoryView::readRows() {
    if (choice_.topTen) {
        rows_ = games_.topTen(editions_[choice_.edition].edition, modes_[choice_.mode]);
        list_.reset(static_cast<int>(rows_.size()), list_.selected());
    } else {
        rows_ = games_.latest(filter(), list_.rowsShown(), list_.first());
    }
    bests_.clear();
    for (const GameRow& listed : rows_) {
        const std::optional<GameRow> best =
            listed.merit && !store_.wasBlocked() ? store_.best(listed.key, listed.metadata.speed) : std::nullopt;
        if (best && best->token == listed.token) {
            bests_.insert(listed.token);
        }
    }
    const GameRow row = selected().value_or(GameRow());
    const std::pair kind(row.key.edition, row.key.mode);
    if (std::exchange(chartedKind_, kind) != kind) {
        charted_ = row.token == 0 ? std::vector<GameRow>()
                                  : games_.latest({kind.first.ruleset, kind.first.fingerprint, kind.second}, 100);
        std::erase_if(charted_, [](const GameRow& game) {
            return !game.result || !game.metadata.maySetRecord() || game.state == RowState::Paused;
        });
        std::ranges::reverse(charted_);
    }
}

std::optional<GameRow> HistoryView::selected() const {
    const int place = list_.selected() - list_.first();
    return place < std::ssize(rows_) ? std::optional(rows_[place]) : std::nullopt;
}

void HistoryView::draw(Canvas& canvas, bool focused) const {
    const Totals sum = sumOf(totals_, filter());
    const auto seconds = std::chrono::floor<std::chrono::seconds>(sum.time).count();
    constexpr Rect totalsSign{388, 22, 364, 48};
    drawPlate(canvas, totalsSign);
    drawParagraph(
        canvas,
        strings_("history.totals", {std::to_string(sum.games), std::to_string(sum.lines), std::to_string(sum.pieces),
                                    fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)}),
        {totalsSign.x + 12, totalsSign.y + 7, totalsSign.w - 24, 2 * lineHeight}, {theme::lcd, Align::Centre});
    drawChart(canvas);

    std::vector<std::string> headings(historyColumns.size());
    std::ranges::transform(historyColumns, headings.begin(),
                           [&](const HistoryColumn& column) { return strings_(column.heading); });
    headings.front() = choice_.topTen ? headings.front() : "";
    const auto saysWho = [](const GameRow& row) { return !row.metadata.player.empty(); };
    headings.back() = std::ranges::any_of(rows_, saysWho) ? headings.back() : "";
    drawCells(canvas, headings, {gamesArea.x, gamesArea.y - 20, gamesArea.w, fontHeight}, theme::faint);
    list_.draw(canvas, focused, [&](int index, Rect area) {
        if (index - list_.first() < std::ssize(rows_)) {
            drawRow(canvas, rows_[index - list_.first()], index, area);
        }
    });
    if (const std::optional<GameRow> row = selected()) {
        const std::string best = bests_.contains(row->token) ? "★ " + strings_("history.best") + " · " : "";
        drawLabel(canvas, best + detailsOf(strings_, *row, games_), detailsLine, {theme::faint});
    } else if (rows_.empty()) {
        drawLabel(canvas, strings_(choice_.topTen ? "history.no_results" : "history.empty"), gamesArea,
                  {theme::faint, Align::Centre});
    }
}

void HistoryView::drawRow(Canvas& canvas, const GameRow& row, int index, Rect area) const {
    const std::string kind = nameOf(strings_, row.key.edition, row.title) + " · " + modeName(strings_, row.key.mode);
    const std::string start =
        row.key.start.empty() || row.key.start == "1"
            ? ""
            : " · " + (parseNumber<int>(row.key.start) ? strings_("history.level", {row.key.start})
                                                       : startLabel(strings_, row.key.start));
    // A note comes first, so that no name is long enough to hide it.
    const std::vector<std::string> notes = notesOn(strings_, row, games_);
    const std::string marks = notes.empty() ? "" : "(" + notes.front() + (notes.size() > 1 ? " +) " : ") ");
    const bool best = bests_.contains(row.token);
    if (index % 2 == 0 && index != list_.selected()) {
        canvas.fill(area, theme::shadow.withAlpha(70));
    }
    if (best && !choice_.topTen) {
        drawLabel(canvas, "★", {area.x + 8, area.y - 2, 2 * fontHeight, area.h}, {theme::accent, Align::Left, 2});
    }
    drawCells(canvas,
              {choice_.topTen ? std::to_string(index + 1) : "", dateText(row.metadata.playedAt), kind + start,
               resultText(row), std::to_string(row.lines), marks + printable(row.metadata.player, longestPlayerName)},
              area,
              index == list_.selected() ? theme::accent
              : best                    ? theme::lcd
                                        : theme::text);
}

void HistoryView::drawChart(Canvas& canvas) const {
    const std::optional<GameRow> row = selected();
    if (!row || charted_.size() < 2) {
        return;
    }
    // Better is always up, so a time to beat is charted upside down.
    const Mode& mode = modeOf(*row);
    Chart chart{chartArea};
    for (const GameRow& game : charted_) {
        chart.values.push_back(static_cast<double>(meritOf(*game.result, mode)));
    }
    chart.least = std::ranges::min(chart.values);
    chart.most = std::ranges::max(chart.values);
    chart.draw(canvas, theme::edge);
    for (std::size_t index = 0; index < charted_.size(); ++index) {
        const bool chosen = charted_[index].token == row->token;
        chart.mark(canvas, index, chosen ? theme::accent : theme::lcd, chosen ? 4 : 2);
    }
    const auto label = [&](double merit, int y) {
        drawLabel(canvas, resultText(mode, meritOf(static_cast<std::int64_t>(merit), mode)),
                  {chartArea.x - 88, y, 80, fontHeight}, {theme::faint, Align::Right});
    };
    label(chart.most, chartArea.y - 4);
    label(chart.least, chartArea.bottom() - 12);
    drawLabel(canvas, nameOf(strings_, row->key.edition, row->title) + " · " + modeName(strings_, row->key.mode),
              {chartArea.x, chartArea.y - 22, chartArea.w, fontHeight}, {theme::faint, Align::Centre});
}

} // namespace deepwell::inline screens
