#include "screens/statistics_screen.h"

#include "storage/game_list.h"
#include "ui/page.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/wording.h"

#include <fmt/format.h>

namespace deepwell::inline screens {

namespace {

constexpr int figuresTop = pageBody.y + 30;
constexpr Rect ratesArea{pageBody.x, figuresTop, 212, pageBody.h - 36};
constexpr Rect clearsArea{ratesArea.right() + 16, figuresTop, 212, ratesArea.h};
constexpr Rect splitsArea{clearsArea.right() + 16, figuresTop, 240, ratesArea.h};
constexpr int figureRowHeight = 30;
constexpr Rect splitRows{splitsArea.x + 8, splitsArea.y + 40, splitsArea.w - 24, 11 * figureRowHeight};

/// The best other game that competes for the same record.
std::optional<Replay> bestRival(GameStore& store, const Replay& replay) {
    const RecordKey key = recordKeyOf(replay.ruleset, replay.setup);
    GameList games(store);
    games.refresh();
    for (const GameRow& row : games.topTen(key.edition, key.mode)) {
        try {
            if (row.key == key) {
                if (Replay rival = store.replayOf(row); rival.outcome != replay.outcome) {
                    return rival;
                }
            }
        } catch (const InputError&) {
            continue; // The history says what is wrong with it when it is opened.
        }
    }
    return std::nullopt;
}

void drawRates(Canvas& canvas, const Strings& strings, const Statistics& own) {
    const std::optional<double> finesse = own.finesseRate();
    drawPlate(canvas, ratesArea);
    Rect room = ratesArea.inset(16);
    for (const auto& [label, value] :
         {std::pair("figures.pieces_per_second", fmt::format("{:.2f}", own.piecesPerSecond())),
          {"figures.keys_per_piece", fmt::format("{:.2f}", own.keysPerPiece())},
          {"figures.finesse", finesse ? fmt::format("{:.0f}%", 100 * *finesse) : "-"},
          {"figures.attack_per_minute", fmt::format("{:.1f}", own.attackPerMinute())},
          {"figures.attack_per_piece", fmt::format("{:.2f}", own.attackPerPiece())}}) {
        drawLabel(canvas, strings(label), takeLine(room, lineHeight), {theme::faint});
        drawTitle(canvas, value, takeLine(room, 3 * fontHeight, 7), {theme::lcd, Align::Right, 3});
    }
}

void drawClears(Canvas& canvas, const Strings& strings, const Statistics& own) {
    drawPlate(canvas, clearsArea);
    Rect room = clearsArea.inset(16);
    const auto drawCount = [&](const std::string& label, int count) {
        const Rect line = takeLine(room, 33);
        drawLabel(canvas, strings(label), line, {count > 0 ? theme::text : theme::disabled});
        drawLabel(canvas, std::to_string(count), line,
                  {count > 0 ? theme::accent : theme::disabled, Align::Right, count < 1000 ? 2 : 1});
    };
    for (std::size_t kind = 0; kind < clearKindNames.size(); ++kind) {
        drawCount("clear_kind." + std::string(clearKindNames[kind]), own.clears[kind]);
    }
    drawCount("figures.longest_combo", own.longestCombo);
}

} // namespace

StatisticsScreen::StatisticsScreen(Context& context, Timeline timeline)
    : context_(context), timeline_(std::move(timeline)), best_(bestRival(context.games, timeline_.replay())),
      splits_(splitRows, figureRowHeight), buttons_(pageButtons(2), [this] {
          return std::vector<Button>{{context_.strings("coach.other_side"), [this] { showSeat(seat_ + 1); },
                                      timeline_.replay().setup.seatCount() > 1},
                                     context_.backButton()};
      }) {
    showSeat(timeline_.replay().setup.ownSeat());
}

void StatisticsScreen::showSeat(int seat) {
    seat_ = (seat + timeline_.replay().setup.seatCount()) % timeline_.replay().setup.seatCount();
    splits_.reset(0, 0);
    work_.emplace([this, side = seat_](const auto& progress) {
        const auto wanted = [&progress] { return progress(0); };
        const Statistics own = statisticsOf(timeline_.replay(), side, wanted);
        try {
            return Compared{own, best_ ? statisticsOf(*best_, side, wanted).splits : std::vector<Millis>()};
        } catch (const DesyncError&) {
            return Compared{own};
        }
    });
}

void StatisticsScreen::onKey(const KeyInput& input) {
    if (input.presses(MenuMove::Back) || input.presses(MenuMove::Confirm)) {
        context_.navigator.back();
    } else if (input.vertical() != 0 && splits_.count() > 0) {
        splits_.step(input.vertical());
    } else if (input.horizontal() != 0 && !input.repeat && timeline_.replay().setup.seatCount() > 1) {
        showSeat(seat_ + input.horizontal());
    }
}

void StatisticsScreen::onMouse(const MouseEvent& event) {
    if (!buttons_.onMouse(event) && splits_.count() > 0) {
        splits_.onMouse(event);
    }
}

void StatisticsScreen::update() {
    if (work_->collect()) {
        splits_.reset(static_cast<int>(work_->value()->own.splits.size()), 0);
    }
}

void StatisticsScreen::draw(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    const Replay& replay = timeline_.replay();
    const bool several = replay.setup.seatCount() > 1;
    drawPage(canvas, strings("figures.heading"), strings(several ? "coach.versus_keys" : "figures.keys"));
    buttons_.draw(canvas);
    if (const std::optional<Compared>& figures = work_->value()) {
        // The results also count a piece that ended the game without locking.
        const int pieces = several ? figures->own.pieces : replay.outcome.pieces;
        const std::string game = nameOf(strings, replay.choice()) + " · " +
                                 strings("history.length", {std::to_string(pieces), clockText(figures->own.time, 2)});
        drawLabel(canvas, several ? seatName(strings, replay.setup, seat_) + " · " + game : game,
                  {pageBody.x, pageBody.y, pageBody.w, lineHeight}, {theme::accent});
        drawRates(canvas, strings, figures->own);
        drawClears(canvas, strings, figures->own);
        drawSplits(canvas, *figures);
    }
}

void StatisticsScreen::drawSplits(Canvas& canvas, const Compared& figures) const {
    const Strings& strings = context_.strings;
    const auto drawCells = [&canvas](Rect row, const std::array<std::string, 3>& cells, Rgba colour, Rgba lastColour) {
        drawLabel(canvas, cells[0], {row.x + 4, row.y, 44, row.h}, {colour, Align::Right});
        drawLabel(canvas, cells[1], {row.x + 52, row.y, 76, row.h}, {colour, Align::Right});
        drawLabel(canvas, cells[2], {row.x + 132, row.y, 78, row.h}, {lastColour, Align::Right});
    };
    drawPlate(canvas, splitsArea);
    drawCells(
        {splitRows.x, splitsArea.y + 16, splitRows.w, lineHeight},
        {strings("figure.lines"), strings("figure.time"), figures.bestSplits.empty() ? "" : strings("figures.to_best")},
        theme::faint, theme::faint);
    splits_.draw(canvas, false, [&](int index, Rect row) {
        const Millis time = figures.own.splits[index];
        const bool compared = index < std::ssize(figures.bestSplits);
        const std::chrono::duration<double> behind = compared ? time - figures.bestSplits[index] : Millis(0);
        drawCells(row,
                  {std::to_string((index + 1) * linesPerSplit), clockText(time, 2),
                   compared ? fmt::format("{:+.2f}", behind.count()) : ""},
                  theme::text, behind > Millis(0) ? theme::warning : theme::lcd);
    });
    if (figures.own.splits.empty()) {
        drawParagraph(canvas, strings("figures.no_splits"), splitRows.inset(12), {theme::faint});
    }
}

} // namespace deepwell::inline screens
