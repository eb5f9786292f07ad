#pragma once

#include "core/randomizer.h"

#include <array>
#include <cassert>

namespace deepwell::inline core {

/// The queue of coming pieces, and the randomizer behind it.
class PieceQueue {
public:
    /// The kinds in `opening` come first; the randomizer follows them.
    PieceQueue(const Rules& rules, std::uint64_t seed, const std::vector<int>& opening);

    Piece deal(const Rules& rules);
    /// Throws the queue away and begins anew with these kinds.
    void restart(const Rules& rules, const std::vector<int>& opening);
    /// Returns a piece of the preview. The next piece is at place 0.
    [[nodiscard]] const Piece& upcoming(int place) const {
        assert(place >= 0 && place < maxPreviews);
        return upcoming_[place];
    }

    /// The kinds that come next as far as they are decided, which is further than the previews show.
    [[nodiscard]] std::vector<int> decidedKinds() const;
    /// The kinds that are left in the bag after that many previews, which a player can know by counting. Kind n is in
    /// bit n, and 0 means that a new bag comes next.
    [[nodiscard]] std::uint32_t bagAfter(int previews) const {
        return previews < maxPreviews ? bagsBefore_[previews] : chooser_.bag();
    }

    bool operator==(const PieceQueue&) const = default;

private:
    Piece draw(const Rules& rules);

    int drawKind(const Rules& rules);

    Random kinds_;
    Random states_;
    Random colours_;
    KindChooser chooser_;
    /// What is left of the opening, last piece first.
    std::vector<int> opening_;
    std::array<Piece, maxPreviews> upcoming_;
    /// For each upcoming piece, what was left in the bag just before it was drawn.
    std::array<std::uint32_t, maxPreviews> bagsBefore_{};
};

} // namespace deepwell::inline core
