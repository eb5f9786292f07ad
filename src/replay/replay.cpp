#include "replay/replay.h"

#include "core/state_hash.h"

namespace deepwell {

Outcome outcomeOf(const Match& match) {
    const Match::Side side = match.side(0);
    const Ending ending = !match.duel() ? match.game().ending() : match.over() ? Ending::GoalReached : Ending::None;
    return {match.now(), ending, side.score, side.lines, side.pieces, stateHash(match)};
}

} // namespace deepwell
