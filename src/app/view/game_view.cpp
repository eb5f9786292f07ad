#include "app/view/game_view.h"

#include "app/ui/wording.h"
#include "app/view/side_panels.h"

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
      left_(leftColumnFor(*billing_.ruleset.rules, scene_.layout(), bottom)), time_(start),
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
    if (game.seats() > 1) {
        drawPanelsOfTwo(canvas, game, extras);
    } else {
        drawPanelsOfOne(canvas, game, extras);
    }
}

void GameView::drawPanelsOfOne(Canvas& canvas, const Game& game, Extras extras) const {
    const Strings& strings = context_.strings;
    if (showsPace(game)) {
        extras.left.insert(extras.left.begin(), pacePanel(strings, game));
    }
    extras.left.insert(extras.left.begin(), figuresPanel(strings, game, extras.record));
    if (game.rules().hold) {
        extras.left.insert(extras.left.begin(), holdPanel(strings, billing_.ruleset, game.player()));
    }
    if (game.rules().previews > 0) {
        extras.right.insert(extras.right.begin(), nextPanel(strings, billing_.ruleset, game.player()));
    }
    drawPanels(canvas, extras.left, left_);
    drawPanels(canvas, extras.right, rightColumn());
}

/// Each player's panels hang at the top, where their pieces enter, and what they share stands under them.
void GameView::drawPanelsOfTwo(Canvas& canvas, const Game& game, const Extras& extras) const {
    const Strings& strings = context_.strings;
    for (int seat = 0; seat < mostSeats; ++seat) {
        const Player& player = game.player(seat);
        std::vector<Panel> own{tablePanel("",
                                          {{seatName(strings, billing_.credits, seat),
                                            {strings("two.placed", {std::to_string(player.piecesLocked)})}}},
                                          theme::seats[seat])};
        own.front().edge = theme::seats[seat];
        if (game.rules().hold) {
            own.push_back(holdPanel(strings, billing_.ruleset, player));
        }
        if (game.rules().previews > 0) {
            own.push_back(nextPanel(strings, billing_.ruleset, player, 40));
        }
        Rect column = seat == 0 ? left_ : rightColumn();
        const int taken = heightOf(own);
        drawPanels(canvas, own, {column.x, shaft.y, column.w, taken - panelGap});
        column = {column.x, shaft.y + taken, column.w, column.bottom() - shaft.y - taken};
        drawPanels(canvas, panelsUnder(seat, game, extras, column.h), column);
    }
}

std::vector<Panel> GameView::panelsUnder(int seat, const Game& game, const Extras& extras, int room) const {
    const std::vector<Panel>& keys = extras.seatKeys[seat];
    if (seat == 1) {
        return extras.right.empty() ? keys : extras.right;
    }
    // The figures are all 0 during the countdown, so they can make way.
    if (game.now() < Millis(0) && extras.right.empty() && !keys.empty() && keys.front().height <= room) {
        return keys;
    }
    const Panel figures = figuresPanel(context_.strings, game, extras.record);
    return {figures.height <= room ? figures : smallFiguresPanel(context_.strings, game, extras.record)};
}

Rect GameView::rightColumn() const {
    const Rect buttons = buttonsArea();
    return {buttons.x, 0, buttons.w, hasButtons_ ? buttons.y - panelGap : buttons.bottom()};
}

Rect GameView::buttonsArea() const {
    return {wholeCanvas.w - left_.right(), left_.bottom() - buttonsHeight, columnWidth, buttonsHeight};
}

bool GameView::showsPace(const Game& game) const {
    return game.seats() == 1 && (game.mode().timed || (billing_.ruleset.look.showPace && !game.mode().sandbox));
}

} // namespace deepwell
