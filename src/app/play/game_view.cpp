#include "app/play/game_view.h"

#include "app/play/side_panels.h"
#include "app/play/well_view.h"
#include "app/ui/text.h"
#include <algorithm>
#include <utility>

namespace deepwell {

namespace {

constexpr int columnWidth = 184;
constexpr int buttonsHeight = 30;

Rect leftColumnFor(const Rules& rules, const WellLayout& layout, int lowest) {
    // Short columns leave the lake in sight.
    const int bottom = rules.hold || rules.previews > 2 ? lowest : std::min(lowest, 546);
    return {std::min(36, layout.whole.x - 20 - columnWidth), 4, columnWidth, bottom - 4};
}

} // namespace

GameView::GameView(const Context& context, Billing billing, Millis start, int bottom)
    : context_(context), billing_(std::move(billing)),
      scene_(WellLayout(billing_.ruleset, {roomForWell.x, roomForWell.y, roomForWell.w, bottom - roomForWell.y}),
             start),
      left_(leftColumnFor(*billing_.ruleset.rules, layout(), bottom)), time_(start),
      hasButtons_(bottom == roomForWell.bottom()) {}

void GameView::follow(const EventLog& events, const Match& /*match*/, Millis time) {
    time_ = time;
    scene_.advanceTo(time);
    for (const GameEvent& event : events) {
        scene_.onEvent(event);
    }
}

void GameView::jumpTo(Millis time) {
    time_ = time;
    scene_.jumpTo(time);
}

Millis GameView::restsFor(const Match& match) const {
    constexpr Millis clockStep{100};
    const Game& game = match.game();
    const Millis nextOnClock = showsPace(game) && !game.over() ? (time_ / clockStep + 1) * clockStep : never;
    const Millis next = std::min(nextOnClock, scene_.nextChange(context_.settings.aids, game, {}));
    return next == never ? never : next - time_;
}

void GameView::draw(Canvas& canvas, const Match& match, const Extras& extras) const {
    const Game& game = match.game();
    scene_.draw(canvas, context_, billing_.ruleset.look, game);
    const Extras panels = game.seats() > 1 ? panelsOfTwo(game, extras) : panelsOfOne(game, extras);
    drawPanels(canvas, panels.left, left_);
    const Rect buttons = buttonsArea();
    drawPanels(canvas, panels.right, {buttons.x, 0, buttons.w, hasButtons_ ? buttons.y - panelGap : buttons.bottom()});
}

Extras GameView::panelsOfOne(const Game& game, const Extras& extras) const {
    const Strings& strings = context_.strings;
    Extras panels{.left = {figuresPanel(strings, game, extras.record)}, .right = extras.right};
    if (game.rules().hold) {
        panels.left.insert(panels.left.begin(), holdPanel(strings, billing_.ruleset, game.player()));
    }
    if (showsPace(game)) {
        panels.left.push_back(pacePanel(strings, game));
    }
    panels.left.insert(panels.left.end(), extras.left.begin(), extras.left.end());
    if (game.rules().previews > 0) {
        panels.right.insert(panels.right.begin(), nextPanel(strings, billing_.ruleset, game.player()));
    }
    return panels;
}

Extras GameView::panelsOfTwo(const Game& game, const Extras& extras) const {
    const Strings& strings = context_.strings;
    std::array<std::vector<Panel>, mostSeats> columns;
    for (int seat = 0; seat < mostSeats; ++seat) {
        columns[seat] = {textPanel(std::to_string(seat + 1) + " · " + seatName(strings, billing_.credits, seat), 1,
                                   theme::seats[seat])};
        if (game.rules().hold) {
            columns[seat].push_back(holdPanel(strings, billing_.ruleset, game.player(seat)));
        }
        if (game.rules().previews > 0) {
            columns[seat].push_back(nextPanel(strings, billing_.ruleset, game.player(seat), hasButtons_ ? 2 : 1, 48));
        }
    }
    columns[0].push_back(figuresPanel(strings, game, extras.record));
    columns[1].insert(columns[1].end(), extras.right.begin(), extras.right.end());
    return {.left = columns[0], .right = columns[1]};
}

Rect GameView::buttonsArea() const {
    return {wholeCanvas.w - left_.right(), left_.bottom() - buttonsHeight, columnWidth, buttonsHeight};
}

bool GameView::showsPace(const Game& game) const {
    return game.seats() == 1 && (game.mode().timed || (billing_.ruleset.look.showPace && !game.mode().sandbox));
}

} // namespace deepwell
