#pragma once

#include "core/shape.h"

#include <optional>
#include <vector>

namespace deepwell {

constexpr int maxPieceKinds = 32;
constexpr int maxPreviews = 6;

struct PieceKind {
    char letter = '?';
    Colour colour = 1;
    int boxSize = 0;
    /// In clockwise order, the spawn state first.
    std::vector<Shape> states;

    bool operator==(const PieceKind&) const = default;
};

/// A piece in the well.
struct Piece {
    int kind = 0;
    int state = 0;
    /// The bottom-left corner of its box, which may overhang the well.
    Point box;
    Colour colour = 1;

    bool operator==(const Piece&) const = default;
};

/// Everything that decides how a game plays. Each member is a key of a ruleset file.
struct Rules {
    int width = 14;
    int height = 29;
    std::vector<PieceKind> pieces;
    int previews = 1;
    int spawnColumn = 5;
    int softDropMs = 33;
    /// Points for clearing one row at once, two rows, and so on.
    std::vector<int> linePoints{14};
    int clearPauseMs = 0;

    [[nodiscard]] const Shape& shapeOf(const Piece& piece) const { return pieces[piece.kind].states[piece.state]; }
    [[nodiscard]] std::vector<Point> cellsOf(const Piece& piece) const;
    [[nodiscard]] std::optional<int> kindOf(char letter) const;
    [[nodiscard]] bool allows(Action action) const;

    bool operator==(const Rules&) const = default;
};

} // namespace deepwell
