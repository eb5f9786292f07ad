#include "app/play/well_view.h"

#include "app/ui/widgets.h"
#include "core/movement.h"

namespace deepwell {
namespace {

void drawEmptyWell(Canvas& canvas, const WellLayout& layout) {
    const Rect area = layout.area;
    drawOutline(canvas, area.inset(-2), theme::edge, 2);
    canvas.fill(area, theme::well);
    for (int x = area.x + layout.cell; x < area.right(); x += layout.cell) {
        canvas.fill({x, area.y, 1, area.h}, theme::grid);
    }
    for (int y = area.y + layout.cell; y < area.bottom(); y += layout.cell) {
        canvas.fill({area.x, y, area.w, 1}, theme::grid);
    }
}

void drawStack(Canvas& canvas, const Game& game, const WellLayout& layout, const Animations& animations) {
    const Well& well = game.well();
    const int stoneRows = animations.stoneRows(game.rules().height);
    for (int y = 0; y < game.rules().height; ++y) {
        const int lift = animations.liftOf(y, game.rules(), layout.cell);
        for (int x = 0; x < well.width(); ++x) {
            if (const Colour colour = well.at({x, y}); colour != emptyCell) {
                Rect area = layout.cellAt({x, y});
                area.y -= lift;
                canvas.tile(y < stoneRows ? greyCell : colour, area, theme::white);
            }
        }
    }
}

void drawPiece(Canvas& canvas, const Rules& rules, const Piece& piece, const WellLayout& layout) {
    for (const Point cell : rules.cellsOf(piece)) {
        canvas.tile(piece.colour, layout.cellAt(cell), theme::white);
    }
}

void drawGhost(Canvas& canvas, const Rules& rules, const Piece& ghost, const WellLayout& layout) {
    for (const Point cell : rules.cellsOf(ghost)) {
        canvas.tile(ghost.colour, layout.cellAt(cell), theme::white.withAlpha(230));
        canvas.fill(layout.cellAt(cell).inset(3), theme::well.withAlpha(215));
    }
}

} // namespace

void drawWell(Canvas& canvas, const Game& game, const WellLayout& layout, const Animations& animations) {
    const Rules& rules = game.rules();
    drawEmptyWell(canvas, layout);
    animations.drawUnderPieces(canvas, rules, layout);
    drawStack(canvas, game, layout, animations);
    if (const std::optional<Piece>& piece = game.player().piece) {
        drawGhost(canvas, rules, landed(rules, game.well(), *piece), layout);
        drawPiece(canvas, rules, *piece, layout);
    } else if (const std::optional<Piece> last = animations.lastPiece()) {
        drawPiece(canvas, rules, *last, layout);
    }
    animations.drawOverPieces(canvas, rules, layout);
}

void drawLoosePiece(Canvas& canvas, const Rules& rules, const Piece& piece, Rect box) {
    const Shape& shape = rules.shapeOf(piece);
    const int cell = std::min({tileSize, box.w / shape.width(), box.h / shape.height()});
    const Point bottomLeft{box.x + (box.w - shape.width() * cell) / 2, box.y + (box.h + shape.height() * cell) / 2};
    for (const Point each : shape.cells()) {
        const Point at = each - shape.corner();
        canvas.tile(piece.colour, {bottomLeft.x + at.x * cell, bottomLeft.y - (at.y + 1) * cell, cell, cell},
                    theme::white);
    }
}

} // namespace deepwell
