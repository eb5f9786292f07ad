#include "core/state_hash.h"

#include "core/hasher.h"

namespace deepwell {

std::uint64_t stateHash(const Game& game) {
    Hasher hasher;
    const Well& well = game.well();
    for (int y = 0; y < well.rows(); ++y) {
        for (int x = 0; x < well.width(); ++x) {
            hasher.addByte(well.at({x, y}));
        }
    }
    const std::optional<Piece>& piece = game.player().piece;
    hasher.addByte(piece ? game.rules().pieces[piece->kind].letter : 0);
    if (piece) {
        for (const Point cell : game.rules().cellsOf(*piece)) {
            hasher.addByte(cell.x);
            hasher.addByte(cell.y);
        }
    }
    hasher.addNumber(game.tally().score);
    hasher.addNumber(game.tally().lines);
    hasher.addNumber(game.now().count());
    return hasher.value();
}

} // namespace deepwell
