#pragma once

#include "core/rules.h"
#include "core/scoring.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace deepwell {

/// Where the processor is not known to have the instruction, std::popcount is a call that takes twice as long.
constexpr int bitCount(std::uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/// A piece at rest. Of the states that have the same cells it names the first, so equal cells are equal placements.
struct Placement {
    int kind = 0;
    int state = 0;
    /// Its leftmost column and its lowest row.
    Point corner;
    Spin spin = Spin::None;

    auto operator<=>(const Placement&) const = default;
};

/// The first of a piece's states that has the same cells as this one.
int twinOf(const PieceKind& kind, int state);

Placement placementOf(const Rules& rules, const Piece& piece, Spin spin = Spin::None);
Piece pieceOf(const Rules& rules, const Placement& placement);

/// A well without its colours, which is quick to copy.
class Board {
public:
    struct Cleared {
        int rows = 0;
        /// How many of the piece's own cells were in them.
        int ownCells = 0;
    };

    explicit Board(const Well& well);

    /// Settles a shape where it fits, and removes the full rows.
    Cleared place(const Shape& shape, Point corner);

    /// Fills one column from row `from` up to `to`, and removes nothing.
    void fillColumn(int x, int from, int to);

    /// Empty rows go on for a box's height past the top of the well.
    [[nodiscard]] RowBits row(int y) const { return rows_[y]; }
    [[nodiscard]] std::span<const RowBits> rows() const { return std::span(rows_).first(height_); }
    /// Of the stack.
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] RowBits fullRow() const { return (RowBits{1} << width_) - 1; }

private:
    int width_;
    int height_;
    std::array<RowBits, maxWellRows + maxBoxSize + 1> rows_{};
};

} // namespace deepwell
