#include "screens/parts/coach_boards.h"

#include "bot/board.h"
#include "bot/plans.h"
#include "bot/position.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/well_view.h"

namespace deepwell::inline screens {

namespace {

constexpr int queueColumnWidth = 60;

/// Draws the pieces at the left of `area`, and returns the rest of it.
Rect drawPiecesInSight(Canvas& canvas, const Strings& strings, const Ruleset& ruleset, const Game& game, Rect area) {
    constexpr int boxHeight = 36;
    const Player& player = game.player();
    Rect column{area.x, area.y, queueColumnWidth, area.h};
    const auto show = [&](const char* label, const std::vector<Piece>& pieces) {
        drawLabel(canvas, strings(label), takeLine(column, fontHeight, 2), {theme::faint, Align::Centre});
        Rect box = takeLine(column, boxHeight * std::max(1, static_cast<int>(pieces.size())), 6);
        canvas.fill(box, theme::well);
        for (const Piece& piece : pieces) {
            drawLoosePiece(canvas, ruleset, piece, takeLine(box, boxHeight).inset(6));
        }
    };
    if (game.rules().hold) {
        show("figure.hold", player.held ? std::vector{*player.held} : std::vector<Piece>());
    }
    const std::vector<Piece> queue = positionOf(game, humanKeyInterval).queue;
    show("coach.in_play", {queue.front()});
    if (queue.size() > 1) {
        show("figure.next", {queue.begin() + 1, queue.end()});
    }
    return {area.x + queueColumnWidth + 8, area.y, area.w - queueColumnWidth - 8, area.h};
}

/// A board under its label. Only the lowest rows are shown, if that makes the cells larger.
struct LabelledBoard {
    LabelledBoard(const Game& game, Rect area)
        : label(takeLine(area, fontHeight, 2)), space(area),
          rows(std::max(game.well().stackHeight() + maxBoxSize,
                        std::min(game.rules().height, area.h * game.rules().width / area.w))) {}

    void draw(Canvas& canvas, const std::string& words, const Rules& rules, const Well& well, const Move& move,
              Rgba colour) const {
        drawLabel(canvas, words, label, {colour, Align::Centre});
        drawPlacement(canvas, rules, well, pieceOf(rules, move.placement), rows, space, colour);
    }

    [[nodiscard]] WellLayout layout(const Rules& rules) const { return {{rules.width, rows}, space}; }

    Rect label;
    Rect space;
    int rows;
};

} // namespace

void drawComparison(Canvas& canvas, const Strings& strings, const Ruleset& ruleset, const std::string& playedLabel,
                    const Mistake& mistake, std::size_t step, Rect area) {
    const auto& [decision, verdict] = mistake;
    const Rules& rules = *ruleset.rules;
    area = drawPiecesInSight(canvas, strings, ruleset, decision.game, area);
    const int width = (area.w - 8) / 2;

    const LabelledBoard yours(decision.game, {area.x, area.y, width, area.h});
    yours.draw(canvas, playedLabel, rules, decision.game.well(), decision.played, theme::warning);
    for (const Point hole : holesMadeBy(rules, Board(decision.game.well()), decision.played)) {
        const Rect cell = yours.layout(rules).cellAt(hole);
        canvas.fill(cell.inset(cell.w / 4), theme::warning);
    }
    if (isMissedClear(mistake.kind())) {
        drawContour(canvas, rules, pieceOf(rules, verdict.better.placement), yours.layout(rules), theme::accent);
    }

    Well well = decision.game.well();
    Move shown = verdict.better;
    step %= verdict.followUp.size() + 1;
    for (const Move& next : std::span(verdict.followUp).first(step)) {
        settle(rules, well, std::exchange(shown, next).placement);
    }
    const std::string words = step > 0 ? strings("coach.then", {std::to_string(step)})
                                       : strings(shown.hold ? "coach.better_hold" : "coach.better");
    LabelledBoard(decision.game, {area.right() - width, area.y, width, area.h})
        .draw(canvas, words, rules, well, shown, step > 0 ? theme::lcd : theme::white);
}

void drawPlayedMove(Canvas& canvas, const Strings& strings, const Ruleset& ruleset, const std::string& playedLabel,
                    const Decision& decision, Rgba colour, Rect area) {
    area = drawPiecesInSight(canvas, strings, ruleset, decision.game, area);
    LabelledBoard(decision.game, {area.x + area.w / 5, area.y, area.w * 3 / 5, area.h})
        .draw(canvas, playedLabel, *ruleset.rules, decision.game.well(), decision.played, colour);
}

} // namespace deepwell::inline screens
