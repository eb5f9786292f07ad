#pragma once

#include "bot/column_bits.h"
#include "core/rules.h"
#include "core/scoring.h"

#include <array>
#include <cstdint>
#include <span>

namespace deepwell::inline bot {

/// A piece at rest. Where several rotation states have the same shape it names the first, so that two placements on the
/// same cells are equal.
struct Placement {
    int kind = 0;
    int state = 0;
    /// The piece's leftmost column and lowest row.
    Point corner;
    Spin spin = Spin::None;

    [[nodiscard]] bool onSameCellsAs(const Placement& other) const {
        return kind == other.kind && state == other.state && corner == other.corner;
    }

    auto operator<=>(const Placement&) const = default;
};

/// Returns the first rotation state of the piece that has the same shape as `state`.
int twinOf(const PieceKind& kind, int state);

Placement placementOf(const Rules& rules, const Piece& piece, Spin spin = Spin::None);
Piece pieceOf(const Rules& rules, const Placement& placement);

/// Locks a placement into a well in its piece's colour, and returns the rows that it cleared.
RowSet settle(const Rules& rules, Well& well, const Placement& placement);

/// A well without its colours, which is quick to copy.
class Board {
public:
    struct Cleared {
        int rows = 0;
        /// How many of the piece's own cells were in the cleared rows.
        int ownCells = 0;
        /// The rows that were cleared.
        ColumnBits where = 0;
    };

    explicit Board(const Well& well);

    /// Settles a shape where it fits, and removes the full rows.
    Cleared place(const Shape& shape, Point corner);

    Cleared place(const Rules& rules, const Placement& placement) {
        return place(rules.pieces[placement.kind].states[placement.state], placement.corner);
    }

    /// Fills one column from row `from` up to `to`, and removes nothing.
    void fillColumn(int x, int from, int to) { columns_[x] |= rowsBelow(to) & ~rowsBelow(from); }

    /// Pushes in a row of garbage from below.
    void raise(int hole);

    [[nodiscard]] ColumnBits column(int x) const { return columns_[x]; }
    [[nodiscard]] std::span<const ColumnBits> columns() const { return std::span(columns_).first(width_); }
    /// Whether the cell is filled, or lies in a wall or in the floor.
    [[nodiscard]] bool blocked(Point cell) const {
        return cell.x < 0 || cell.x >= width_ || cell.y < 0 ||
               (cell.y < height_ && (columns_[cell.x] & rowBit(cell.y)) != 0);
    }
    /// The height of the stack, not of the well.
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int cellCount() const;
    /// Boards that differ have the same hash only by a rare chance.
    [[nodiscard]] std::uint64_t hash(std::uint64_t salt) const;

    bool operator==(const Board&) const = default;

private:
    void removeRows(ColumnBits rows);

    int width_;
    int height_;
    std::array<ColumnBits, maxWellWidth> columns_{};
};

} // namespace deepwell::inline bot
