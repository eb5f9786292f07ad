#include "core/dealer.h"

#include <algorithm>

namespace deepwell {

Dealer::Dealer(const Rules& rules, std::uint64_t seed, const std::vector<int>& opening)
    : kinds_(seed, Stream::Pieces), opening_(opening.rbegin(), opening.rend()) {
    for (Piece& piece : upcoming_) {
        piece = draw(rules);
    }
}

Piece Dealer::deal(const Rules& rules) {
    const Piece dealt = upcoming_.front();
    std::shift_left(upcoming_.begin(), upcoming_.end(), 1);
    upcoming_.back() = draw(rules);
    return dealt;
}

Piece Dealer::draw(const Rules& rules) {
    int kind = 0;
    if (opening_.empty()) {
        kind = kinds_.below(static_cast<int>(rules.pieces.size()));
    } else {
        kind = opening_.back();
        opening_.pop_back();
    }
    return {.kind = kind, .colour = rules.pieces[kind].colour};
}

} // namespace deepwell
