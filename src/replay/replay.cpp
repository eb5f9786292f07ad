#include "replay/replay.h"

#include "core/state_hash.h"

namespace deepwell {

Outcome outcomeOf(const Game& game) {
    const Tally& tally = game.tally();
    return {game.now(), game.ending(), tally.score, tally.lines, tally.pieces, stateHash(game)};
}

} // namespace deepwell
