#include "replay/replay.h"

#include "core/state_hash.h"

namespace deepwell {

std::int64_t Credits::markBits() const {
    std::int64_t bits = 0;
    for (std::size_t place = 0; place < allMarks.size(); ++place) {
        bits |= this->*allMarks[place].isSet ? std::int64_t{1} << place : 0;
    }
    return bits;
}

void Credits::setMarkBits(std::int64_t bits) {
    for (std::size_t place = 0; place < allMarks.size(); ++place) {
        this->*allMarks[place].isSet = (bits >> place & 1) != 0;
    }
}

std::vector<std::string> markNamesOf(const Credits& credits) {
    std::vector<std::string> names;
    for (const Mark& mark : allMarks) {
        if (credits.*mark.isSet) {
            names.emplace_back(mark.name);
        }
    }
    return names;
}

Outcome outcomeOf(const Match& match) {
    const Match::Side side = match.side(0);
    const Ending ending = !match.duel() ? match.game().ending() : match.over() ? Ending::GoalReached : Ending::None;
    return {match.now(), ending, side.score, side.lines, side.pieces, stateHash(match)};
}

} // namespace deepwell
