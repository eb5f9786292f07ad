#include "view/well_view.h"

#include "core/levels.h"
#include "core/movement.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/journey_art.h"
#include "view/masonry.h"
#include "view/seat_colours.h"

#include <algorithm>
#include <map>
#include <utility>

namespace deepwell::inline view {
namespace {

CellStyle cellStyleOf(const Look& look, Tint tint, const Game& game) {
    return {look, tint, sectionOf(game.rules(), game.tally().level)};
}

/// Every cell of a liquid-crystal display shows faintly, even when it is off.
void drawGlass(Canvas& canvas, const WellStyle& style) {
    const auto& [look, layout, aids] = style;
    const Rect glass{layout.area.x, layout.rowAt(layout.rowsShown - 1).y, layout.area.w,
                     layout.rowsShown * layout.cell};
    canvas.fill(glass.inset(-4), glassOf(look));
    drawOutline(canvas, Rect{glass.x, glass.y, glass.w - 2, glass.h - 2}.inset(-3), opaque(*inkTintOf(look)), 1);
    for (int y = 0; y < layout.rowsShown && look.cells == CellLook::Usual; ++y) {
        for (int x = 0; x < layout.area.w / layout.cell; ++x) {
            CellStyle(look, {}).draw(canvas, emptyCell, layout.cellAt({x, y}), 22);
        }
    }
}

void drawStack(Canvas& canvas, const Game& game, CellStyle style, const WellLayout& layout,
               const Animations& animations) {
    const Well& well = game.well();
    const int rowsClosed = game.ending() == Ending::ToppedOut ? animations.rowsClosed(well.stackHeight()) : 0;
    for (int y = 0; y < std::min(well.rows(), layout.rowsShown); ++y) {
        // Once the next piece is in play, the stack has to be seen where it really is.
        const int lift = game.player().piece || game.seats() > 1 ? 0 : animations.liftOf(y, layout.cell);
        for (int x = 0; x < well.width(); ++x) {
            Rect area = layout.cellAt({x, y});
            area.y += (y > 0 ? animations.jolt() : 0) - lift;
            if (const Colour colour = well.at({x, y}); colour != emptyCell && layout.shows(area)) {
                const bool grey = !style.isOnGlass() && (y < rowsClosed || colour == greyCell);
                (grey ? CellStyle() : style).draw(canvas, grey ? greyCell : colour, area);
            }
        }
    }
}

std::vector<Point> cellsShown(const Rules& rules, const Piece& piece, const WellLayout& layout) {
    std::vector<Point> cells = rules.cellsOf(piece);
    std::erase_if(cells, [&layout](Point cell) { return cell.y >= layout.rowsShown; });
    return cells;
}

void drawPiece(Canvas& canvas, const Rules& rules, const Piece& piece, CellStyle style, const WellLayout& layout) {
    for (const Point cell : cellsShown(rules, piece, layout)) {
        style.draw(canvas, piece.colour, layout.cellAt(cell));
    }
}

void drawGhost(Canvas& canvas, const Game& game, const Piece& ghost, const Look& look, const WellLayout& layout) {
    for (const Point cell : cellsShown(game.rules(), ghost, layout)) {
        cellStyleOf(look, look.falling, game)
            .draw(canvas, ghost.colour, layout.cellAt(cell), look.isHandheld() ? 76 : 230);
        if (look.isHandheld()) {
            continue;
        }
        canvas.fill(layout.cellAt(cell).inset(std::min(3, layout.cell / 4)),
                    colourOf(look.well, theme::well).withAlpha(205));
    }
}

/// In a shared well each piece and its ghost have their player's colour around them, and their number.
void drawOwner(Canvas& canvas, const Rules& rules, const Piece& piece, const WellLayout& layout, int seat) {
    drawContour(canvas, rules, piece, layout, seatColours[seat]);
    const std::vector<Point> cells = cellsShown(rules, piece, layout);
    if (layout.cell < fontHeight || cells.empty()) {
        return;
    }
    const Rect cell = layout.cellAt(cells[cells.size() / 2]);
    canvas.fill({cell.centreX() - 6, cell.y + cell.h / 2 - 7, 12, 14}, theme::shadow);
    drawLabel(canvas, std::to_string(seat + 1), cell, {seatColours[seat], Align::Centre});
}

void drawPiecesInPlay(Canvas& canvas, const Game& game, const WellStyle& style) {
    const Rules& rules = game.rules();
    for (int seat = 0; seat < game.seats(); ++seat) {
        if (const std::optional<Piece>& piece = game.player(seat).piece) {
            drawPiece(canvas, rules, *piece, cellStyleOf(style.look, style.look.falling, game), style.layout);
            if (game.seats() > 1) {
                drawOwner(canvas, rules, *piece, style.layout, seat);
            }
        }
    }
}

} // namespace

void drawWellText(Canvas& canvas, std::string_view line, Rect box, const Look& look, Rgba colour, int scale) {
    if (!look.isHandheld()) {
        drawLabel(canvas, line, box, {colour, Align::Centre, scale});
        return;
    }
    const int width = canvas.textWidth(line) * scale;
    const Rect text{box.centreX() - width / 2, box.y + (box.h - fontHeight * scale) / 2, width, fontHeight * scale};
    canvas.fill(text.inset(-2), glassOf(look).withAlpha(colour.a));
    canvas.text(line, {text.x, text.y}, scale, opaque(*inkTintOf(look)).withAlpha(colour.a));
}

void drawShaft(Canvas& canvas, const WellStyle& style) {
    const auto& [look, layout, aids] = style;
    if (look.isHandheld()) {
        drawGlass(canvas, style);
        return;
    }
    if (look.wall) {
        drawMasonry(canvas, layout.whole, opaque(*look.wall), layout.cell);
    }
    const Rect area = layout.area;
    const Rgba inside = colourOf(look.well, theme::well);
    const int headroom = layout.rowAt(layout.rowsShown - 1).y;
    canvas.fill({area.x, headroom, area.w, area.y - headroom}, inside.withAlpha(150));
    drawOutline(canvas, area.inset(-2), colourOf(look.border, theme::edge), 2);
    canvas.fill(area, look.wall ? inside.withAlpha(255) : inside);
    for (int x = area.x + layout.cell; aids.grid && x < area.right(); x += layout.cell) {
        canvas.fill({x, area.y, 1, area.h}, theme::grid);
    }
    for (int y = area.y + layout.cell; aids.grid && y < area.bottom(); y += layout.cell) {
        canvas.fill({area.x, y, area.w, 1}, theme::grid);
    }
}

void drawGhosts(Canvas& canvas, const Game& game, const WellStyle& style) {
    const Rules& rules = game.rules();
    const bool shown = style.aids.ghost && game.tally().level < style.look.ghostBelowLevel;
    for (int seat = 0; seat < game.seats() && shown; ++seat) {
        if (const std::optional<Piece>& piece = game.player(seat).piece) {
            const Piece ghost = landed(rules, game.seats() > 1 ? game.seenFrom(seat).well() : game.well(), *piece);
            drawGhost(canvas, game, ghost, style.look, style.layout);
            if (game.seats() > 1) {
                drawOwner(canvas, rules, ghost, style.layout, seat);
            }
        }
    }
}

void drawContents(Canvas& canvas, const Game& game, const WellStyle& style, const Animations& animations) {
    const auto& [look, layout, aids] = style;
    const Rules& rules = game.rules();
    if (!look.falling && !look.isHandheld()) {
        animations.drawDropTrail(canvas, rules, layout);
    }
    drawStack(canvas, game, cellStyleOf(look, look.isHandheld() ? Tint() : look.settled, game), layout, animations);
    drawPiecesInPlay(canvas, game, style);
    if (const std::optional<Piece> last = animations.lastPiece()) {
        drawPiece(canvas, rules, *last, cellStyleOf(look, look.falling, game), layout);
    }
    animations.drawClearedRows(canvas, rules, layout, look.isHandheld() ? inkTintOf(look) : Tint());
    // A handheld ends a lost game by filling its screen from the bottom up.
    const int filled =
        look.isHandheld() && game.ending() == Ending::ToppedOut ? animations.rowsClosed(rules.height) : 0;
    for (int cell = 0; cell < filled * rules.width; ++cell) {
        CellStyle(look, {}).draw(canvas, greyCell, layout.cellAt({cell % rules.width, cell / rules.width}));
    }
}

void drawStillWell(Canvas& canvas, const Game& game, const WellStyle& style) {
    drawShaft(canvas, style);
    drawGhosts(canvas, game, style);
    drawContents(canvas, game, style, Animations::still());
}

void drawContour(Canvas& canvas, const std::vector<Point>& cells, const WellLayout& layout, Rgba colour) {
    constexpr int line = 2;
    for (const Point cell : cells) {
        const Rect area = layout.cellAt(cell);
        for (const auto& [side, edge] : {std::pair(Point{0, 1}, Rect{area.x, area.y, area.w, line}),
                                         {{0, -1}, {area.x, area.bottom() - line, area.w, line}},
                                         {{-1, 0}, {area.x, area.y, line, area.h}},
                                         {{1, 0}, {area.right() - line, area.y, line, area.h}}}) {
            if (std::ranges::count(cells, cell + side) == 0) {
                canvas.fill(edge, colour);
            }
        }
    }
}

void drawContour(Canvas& canvas, const Rules& rules, const Piece& piece, const WellLayout& layout, Rgba colour) {
    drawContour(canvas, cellsShown(rules, piece, layout), layout, colour);
}

void drawPattern(Canvas& canvas, const Game& game, const WellStyle& style) {
    std::map<Colour, std::vector<Point>> parts;
    for (const auto& [cell, colour] : game.patternCells()) {
        if (style.layout.shows(style.layout.cellAt(cell))) {
            cellStyleOf(style.look, {}, game).draw(canvas, colour, style.layout.cellAt(cell), 90);
            parts[colour].push_back(cell);
        }
    }
    for (const auto& [colour, cells] : parts) {
        drawContour(canvas, cells, style.layout, theme::white.withAlpha(170));
    }
}

void drawGoalMarks(Canvas& canvas, const Game& game, const WellLayout& layout) {
    if (game.mode().hasStars() && game.mode().garbageRises) {
        constexpr Rgba water{40, 140, 230};
        const int depth = std::min(game.garbageRows() * layout.cell + layout.cell / 3, layout.area.h);
        const Rect flood{layout.area.x, layout.area.bottom() - depth, layout.area.w, depth};
        canvas.fill(flood, water.withAlpha(110));
        canvas.fill({flood.x, flood.y, flood.w, 2}, theme::white.withAlpha(170));
    }
    for (const Point cell : game.markedCells()) {
        if (const Rect area = layout.cellAt(cell); layout.cell >= iconSize) {
            drawOutline(canvas, area, theme::accent, 2);
            drawIcon(canvas, Icon::Gem, area);
        } else {
            canvas.fill(area.inset(1), theme::accent);
        }
    }
}

void drawPlacement(Canvas& canvas, const Rules& rules, const Well& well, const Piece& piece, int rows, Rect space,
                   Rgba colour) {
    const WellLayout layout({well.width(), rows}, space);
    drawShaft(canvas, {Look(), layout, {}});
    for (int cell = 0; cell < std::min(rows, well.rows()) * well.width(); ++cell) {
        if (const Point at{cell % well.width(), cell / well.width()}; well.at(at) != emptyCell) {
            canvas.tile(well.at(at), layout.cellAt(at), theme::white.withAlpha(120));
        }
    }
    if (rows > rules.height) {
        canvas.fill({layout.area.x, layout.rowAt(rules.height - 1).y, layout.area.w, 1}, theme::warning);
    }
    drawPiece(canvas, rules, piece, CellStyle(), layout);
    drawContour(canvas, rules, piece, layout, colour);
}

void drawLoosePiece(Canvas& canvas, const Ruleset& ruleset, const Piece& piece, Rect box, int level, bool greyed) {
    const Rules& rules = *ruleset.rules;
    int cell = tileSize;
    for (const PieceKind& kind : rules.pieces) {
        const Shape& first = kind.states.front();
        cell = std::min(cell, box.h / (rules.randomState ? std::max(first.height(), first.width()) : first.height()));
        cell = std::min(cell, box.w / std::max(first.height(), first.width()));
    }
    const Look& look = ruleset.look;
    if (look.isHandheld()) {
        canvas.fill(box.inset(-2), glassOf(look));
    }
    const CellStyle style = greyed ? CellStyle() : CellStyle(look, look.falling, sectionOf(rules, level));
    const Shape& shape = rules.shapeOf(piece);
    const Point bottomLeft{box.x + (box.w - shape.width() * cell) / 2, box.y + (box.h + shape.height() * cell) / 2};
    for (const Point each : shape.cells()) {
        const Point at = each - shape.corner();
        style.draw(canvas, greyed ? greyCell : piece.colour,
                   {bottomLeft.x + at.x * cell, bottomLeft.y - (at.y + 1) * cell, cell, cell});
    }
}

} // namespace deepwell::inline view
