#include "app/play/game_view.h"

#include "app/play/side_panels.h"
#include "app/play/well_view.h"
#include "app/screen.h"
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

GameView::GameView(const Context& context, Ruleset ruleset, Millis start, int bottom)
    : context_(context), ruleset_(std::move(ruleset)),
      layout_(ruleset_, {roomForWell.x, roomForWell.y, roomForWell.w, bottom - roomForWell.y}),
      left_(leftColumnFor(*ruleset_.rules, layout_, bottom)), animations_(start), time_(start),
      hasButtons_(bottom == roomForWell.bottom()) {}

void GameView::jumpTo(Millis time) {
    animations_ = Animations(time - std::chrono::minutes(1));
    callouts_ = {};
    follow({}, time);
}

void GameView::follow(const EventLog& events, Millis time) {
    time_ = time;
    animations_.advanceTo(time);
    for (const GameEvent& event : events) {
        animations_.onEvent(event);
        callouts_.onEvent(event);
    }
}

Millis GameView::restsFor(const Game& game) const {
    if (animations_.running() && !context_.settings.aids.reducedMotion) {
        return frameTime;
    }
    constexpr Millis clockStep{100};
    const Millis nextOnClock = showsPace(game) ? (time_ / clockStep + 1) * clockStep : never;
    const Millis next = game.over() ? never : std::min(nextOnClock, callouts_.nextChange(time_));
    return next == never ? never : next - time_;
}

void GameView::draw(Canvas& canvas, const Game& game, std::optional<std::int64_t> record,
                    const std::vector<Panel>& moreLeft, const std::vector<Panel>& moreRight) const {
    const Strings& strings = context_.strings;
    const WellStyle style{ruleset_.look, layout_, context_.settings.aids};
    drawShaft(canvas, style);
    callouts_.draw(canvas, strings, game, layout_);
    drawContents(canvas, game, style, style.aids.reducedMotion ? Animations::still() : animations_);

    std::vector<Panel> left{figuresPanel(strings, game, record)};
    if (game.rules().hold) {
        left.insert(left.begin(), holdPanel(strings, ruleset_, game));
    }
    if (showsPace(game)) {
        left.push_back(pacePanel(strings, game));
    }
    left.insert(left.end(), moreLeft.begin(), moreLeft.end());
    drawPanels(canvas, left, left_);

    std::vector<Panel> right = moreRight;
    if (game.rules().previews > 0) {
        right.insert(right.begin(), nextPanel(strings, ruleset_, game));
    }
    const Rect buttons = buttonsArea();
    drawPanels(canvas, right, {buttons.x, 0, buttons.w, hasButtons_ ? buttons.y - panelGap : buttons.bottom()});
}

Rect GameView::buttonsArea() const {
    return {wholeCanvas.w - left_.right(), left_.bottom() - buttonsHeight, columnWidth, buttonsHeight};
}

bool GameView::showsPace(const Game& game) const {
    return game.mode().timed || (ruleset_.look.showPace && !game.mode().sandbox);
}

} // namespace deepwell
