#pragma once

#include "core/random.h"
#include "core/rules.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace deepwell::inline core {

/// Holds the attacks that wait to enter one well, and that well's own attacks until the match collects them.
class GarbageQueue {
public:
    /// Rows that came from one attack, and so share their hole.
    struct Attack {
        int rows = 0;
        int hole = 0;
        /// The rows do not enter the well before this time, though they can be cancelled.
        Millis readyAt{};

        bool operator==(const Attack&) const = default;
    };

    /// Rows of garbage, summed over the whole game.
    struct Counts {
        int sent = 0;
        int cancelled = 0;
        int entered = 0;

        bool operator==(const Counts&) const = default;
    };

    explicit GarbageQueue(std::uint64_t seed) : holes_(seed, Stream::Attacks) {}

    /// Uses an attack of this many rows to cancel waiting garbage, the oldest first, and sends what is left of it.
    void attack(int rows);

    /// The attacks sent since the last call.
    std::vector<int> takeOutgoing() { return std::exchange(outgoing_, {}); }
    void receive(int rows, const Rules& rules, Millis now) {
        waiting_.push_back({rows, holes_.below(rules.width), now + Millis(rules.attack.garbageDelayMs)});
    }

    /// How many rows come into the well after a lock. A clear keeps them all out for the moment.
    [[nodiscard]] int entering(const Rules& rules, int rowsCleared, Millis now) const;
    /// Takes the oldest waiting row out of the queue, and returns the column of its hole.
    int enterRow(const Rules& rules);

    [[nodiscard]] int waiting() const;
    [[nodiscard]] bool hasOutgoing() const { return !outgoing_.empty(); }
    [[nodiscard]] const Counts& counts() const { return counts_; }

    bool operator==(const GarbageQueue&) const = default;

private:
    int takeOldestRow();

    Random holes_;
    std::vector<Attack> waiting_;
    std::vector<int> outgoing_;
    Counts counts_;
};

} // namespace deepwell::inline core
