#pragma once

#include "core/random.h"

#include <cstdint>
#include <utility>
#include <vector>

namespace deepwell {

/// One well's end of the garbage between two: the attacks that wait to come in, and those that have yet to go out.
class Crossfire {
public:
    /// Rows that came from one attack, and so share their hole.
    struct Volley {
        int rows = 0;
        int hole = 0;

        bool operator==(const Volley&) const = default;
    };

    /// Rows, over the whole game.
    struct Counts {
        int sent = 0;
        int cancelled = 0;
        int entered = 0;

        bool operator==(const Counts&) const = default;
    };

    explicit Crossfire(std::uint64_t seed) : holes_(seed, Stream::Attacks) {}

    /// Cancels waiting rows, the oldest first, and sends the rest.
    void attack(int rows);

    /// The attacks sent since the last call.
    std::vector<int> takeOutgoing() { return std::exchange(outgoing_, {}); }
    void receive(int rows, int wellWidth) { waiting_.push_back({rows, holes_.below(wellWidth)}); }

    /// The hole of the oldest waiting row, which thereby enters. There is one.
    int enterRow();

    [[nodiscard]] int waiting() const;
    [[nodiscard]] bool hasOutgoing() const { return !outgoing_.empty(); }
    [[nodiscard]] const Counts& counts() const { return counts_; }

    bool operator==(const Crossfire&) const = default;

private:
    int takeOldestRow();

    Random holes_;
    std::vector<Volley> waiting_;
    std::vector<int> outgoing_;
    Counts counts_;
};

} // namespace deepwell
