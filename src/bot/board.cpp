#include "bot/board.h"

#include <algorithm>
#include <ranges>

namespace deepwell::inline bot {

int twinOf(const PieceKind& kind, int state) {
    const Shape& shape = kind.states[state];
    const auto alike = [&shape](const Shape& other) {
        return std::ranges::all_of(std::views::iota(0, maxBoxSize),
                                   [&](int y) { return shape.row(y) == other.row(y); });
    };
    return static_cast<int>(std::ranges::find_if(kind.states, alike) - kind.states.begin());
}

Placement placementOf(const Rules& rules, const Piece& piece, Spin spin) {
    return {piece.kind, twinOf(rules.pieces[piece.kind], piece.state), piece.box + rules.shapeOf(piece).corner(), spin};
}

Piece pieceOf(const Rules& rules, const Placement& placement) {
    const PieceKind& kind = rules.pieces[placement.kind];
    return {placement.kind, placement.state, placement.corner - kind.states[placement.state].corner(), kind.colour};
}

RowSet settle(const Rules& rules, Well& well, const Placement& placement) {
    const Piece piece = pieceOf(rules, placement);
    well.settle(rules.shapeOf(piece), piece.box, piece.colour);
    return well.clearFullRows();
}

Board::Board(const Well& well) : width_(well.width()), height_(well.stackHeight()) {
    for (int y = 0; y < height_; ++y) {
        for (RowBits rest = well.row(y); rest != 0; rest &= rest - 1) {
            columns_[std::countr_zero(rest)] |= rowBit(y);
        }
    }
}

Board::Cleared Board::place(const Shape& shape, Point corner) {
    const Point box = corner - shape.corner();
    for (const Point cell : shape.cells()) {
        columns_[box.x + cell.x] |= rowBit(box.y + cell.y);
    }
    height_ = std::max(height_, corner.y + shape.height());
    ColumnBits full = ~ColumnBits{0};
    for (const ColumnBits cells : columns()) {
        full &= cells;
    }
    if (full == 0) {
        return {};
    }
    removeRows(full);
    const auto inFullRow = [&](Point cell) { return (full & rowBit(box.y + cell.y)) != 0; };
    return {bitCount(full), static_cast<int>(std::ranges::count_if(shape.cells(), inFullRow)), full};
}

void Board::removeRows(ColumnBits rows) {
    ColumnBits all = 0;
    for (ColumnBits& cells : std::span(columns_).first(width_)) {
        // The highest row goes first, so that the others stay where they are.
        for (ColumnBits rest = rows; rest != 0; rest &= rest - 1) {
            const ColumnBits above = ~rest & (rest - 1);
            cells = (cells & ~(above << 1 | 1)) | (cells & above) << 1;
        }
        all |= cells;
    }
    height_ = heightOf(all);
}

void Board::raise(int hole) {
    for (int x = 0; x < width_; ++x) {
        columns_[x] = raised(columns_[x], 1) | (x == hole ? 0 : rowBit(0));
    }
    height_ = std::min(height_ + 1, maxWellRows);
}

int Board::cellCount() const {
    int count = 0;
    for (const ColumnBits cells : columns()) {
        count += bitCount(cells);
    }
    return count;
}

std::uint64_t Board::hash(std::uint64_t salt) const {
    for (const ColumnBits cells : columns()) {
        salt = std::rotl((salt ^ cells ^ cells >> 32) * 0x9E3779B97F4A7C15, 29);
    }
    return salt;
}

} // namespace deepwell::inline bot
