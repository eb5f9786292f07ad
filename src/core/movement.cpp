#include "core/movement.h"

namespace deepwell {

Piece atSpawn(const Rules& rules, Piece piece) {
    piece.box = {rules.spawnColumn, rules.height - rules.pieces[piece.kind].boxSize};
    return piece;
}

std::optional<Piece> shifted(const Rules& rules, const Well& well, Piece piece, Point step) {
    piece.box = piece.box + step;
    return fits(rules, well, piece) ? std::optional(piece) : std::nullopt;
}

std::optional<Piece> turned(const Rules& rules, const Well& well, Piece piece, Turn turn) {
    piece.state = (piece.state + static_cast<int>(turn)) % static_cast<int>(rules.pieces[piece.kind].states.size());
    return shifted(rules, well, piece, {0, 0});
}

Piece landed(const Rules& rules, const Well& well, Piece piece) {
    const Shape& shape = rules.shapeOf(piece);
    while (well.fits(shape, {piece.box.x, piece.box.y - 1})) {
        --piece.box.y;
    }
    return piece;
}

} // namespace deepwell
