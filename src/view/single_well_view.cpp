#include "view/single_well_view.h"

#include "view/cabinet.h"
#include "view/masonry.h"
#include "view/retro_panels.h"
#include "view/seat_colours.h"
#include "view/side_panels.h"
#include "view/wording.h"

namespace deepwell::inline view {

Millis SingleWellView::clockStep(const Match& match) const {
    const bool showsClock =
        showsPace(match.game()) || match.game().mode().showsClock() || info().ruleset.look.panel == ExtraPanel::Grades;
    return showsClock && !match.over() ? Millis(100) : never;
}

bool SingleWellView::showsPace(const Game& game) const {
    return game.mode().isSolo() && (game.mode().timed || (info().ruleset.look.showPace && game.mode().hasGravity()));
}

void SingleWellView::draw(Canvas& canvas, const Match& match, const HudPanels& hud) const {
    const Game& game = match.game();
    const WellPlace place = layout(canvas.viewport()).wells.front();
    const Look& look = info().ruleset.look;
    if (place.handheld) {
        drawHandheld(canvas, *place.handheld, look, game.player());
    } else if (look.display == DisplayStyle::Cabinet) {
        drawCabinet(canvas, place.well.whole, look);
    } else if (look.hasWall()) {
        drawKeep(canvas, place.well.whole, opaque(*look.wall));
    }
    drawWell(canvas, match, 0, place.well);
    if (hud.hidden) {
        return;
    }
    if (game.mode().isSolo()) {
        drawSoloPanels(canvas, game, hud, place);
        return;
    }
    // Each player's panels hang at the top of their side, where their pieces enter. What they share stands below.
    std::vector<Rect> rest = place.columns;
    for (int seat = 0; seat < game.seats(); ++seat) {
        Rect& column = rest[seat * rest.size() / game.seats()];
        column = drawSeatPanels(canvas, game, seat, column);
    }
    drawPanels(canvas, sharedFigures(game, hud, rest.front().h), rest.front());
    drawPanels(canvas, hud.right.empty() && game.now() < Millis(0) ? hud.seatKeys.at(game.seats() - 1) : hud.right,
               rest.back());
}

void SingleWellView::drawSoloPanels(Canvas& canvas, const Game& game, HudPanels hud, const WellPlace& place) const {
    constexpr int queueWidth = 108;
    const Ruleset& ruleset = info().ruleset;
    std::vector<Figure> figures = figuresOf(strings(), game, hud.record);
    if (place.handheld) {
        drawReadout(canvas, strings(), place.handheld->readout, ruleset, game, std::exchange(figures, {}),
                    hud.hidesNext);
    }

    // Hold and Next hang at the top, close to where the pieces enter. They are narrow, to leave the painting in sight.
    Rect left = place.columns.front();
    Rect right = place.columns.back();
    const auto hang = [&canvas](const Panel& panel, Rect& column, int x) {
        const Rect rest = hangPanels(canvas, {panel}, {x, column.y, queueWidth, column.h});
        column = {column.x, rest.y, column.w, rest.h};
    };
    if (game.rules().hold) {
        hang(holdPanel(strings(), ruleset, game, 0), left, left.right() - queueWidth);
    }
    if (game.rules().previews > (place.handheld ? 1 : 0) && !hud.hidesNext) {
        hang(nextPanel(strings(), ruleset, game, 0), right, right.x);
    }

    // Practice and the stages need that room for panels of their own.
    if (game.mode().hasGravity() && !game.mode().hasStars()) {
        if (ruleset.look.panel == ExtraPanel::Statistics) {
            left = hangPanels(canvas, {statisticsPanel(strings(), ruleset, game)}, left);
        } else if (ruleset.look.panel == ExtraPanel::Grades) {
            left = hangPanels(canvas, {gradePanel(strings(), game)}, left);
            right = hangPanels(canvas, sectionPanels(strings(), game), right);
        }
    }

    if (showsPace(game)) {
        hud.left.insert(hud.left.begin(), pacePanel(strings(), game));
    }
    const auto named = [&](std::size_t large) {
        return underName(nameOf(strings(), ruleset), nameOf(strings(), game.mode()), figuresPanel(figures, large));
    };
    // The last figures become small if the panels under them need the room.
    std::size_t large = figures.size();
    while (large > 0 && named(large).height + heightOf(hud.left) > left.h) {
        --large;
    }
    hud.left.insert(hud.left.begin(), named(large));
    drawPanels(canvas, hud.left, left);
    drawPanels(canvas, hud.right, right);
}

Rect SingleWellView::drawSeatPanels(Canvas& canvas, const Game& game, int seat, Rect column) const {
    const Player& player = game.player(seat);
    const TableRow placed{seatName(strings(), info().setup, seat),
                          {strings()("two.placed", {std::to_string(player.piecesLocked)})}};
    std::vector<Panel> panels{tablePanel("", {placed}, seatColours.at(seat))};
    panels.front().edge = seatColours.at(seat);
    if (game.rules().hold) {
        panels.push_back(holdPanel(strings(), info().ruleset, game, seat));
    }
    if (game.rules().previews > 0) {
        panels.push_back(nextPanel(strings(), info().ruleset, game, seat, 40));
    }
    return hangPanels(canvas, panels, column);
}

std::vector<Panel> SingleWellView::sharedFigures(const Game& game, const HudPanels& hud, int room) const {
    // The figures are all 0 during the countdown, so they make way for the keys of the player on that side.
    const std::vector<Panel>& keys = hud.seatKeys.front();
    if (game.now() < Millis(0) && hud.right.empty() && !keys.empty() && keys.front().height <= room) {
        return keys;
    }
    // The score is always large. The name and the other figures have what room is left.
    std::vector<Figure> figures = figuresOf(strings(), game, hud.record);
    figures.front().scale = 4;
    for (const std::size_t large : {figures.size(), std::size_t{1}}) {
        if (Panel named = underName(nameOf(strings(), info().ruleset), nameOf(strings(), game.mode()),
                                    figuresPanel(figures, large));
            named.height <= room) {
            return {std::move(named)};
        }
    }
    return {figuresPanel(figures, 1)};
}

} // namespace deepwell::inline view
