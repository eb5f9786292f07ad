#pragma once

#include "bot/driver.h"
#include "bot/router.h"

#include <memory>
#include <optional>
#include <utility>

namespace deepwell {

/// The computer as the second player of a shared well. It keeps to its side where it can, stays out of its partner's
/// way, and never gets more than a piece ahead. Since the partner moves, it plans afresh for every key.
class Teammate : public Driver {
public:
    explicit Teammate(std::shared_ptr<const Rules> rules, int seat = 1)
        : Driver(seat), search_(std::move(rules), weightsFor(Aim::Survive), {.spins = false}) {}

    std::optional<Action> act(const Match& match) override;
    [[nodiscard]] Millis due() const override { return due_; }

private:
    [[nodiscard]] std::optional<Action> nextKey(const Game& game) const;
    [[nodiscard]] int trespassOf(const Game& game, const Placement& placement) const;

    Search search_;
    int piece_ = -1;
    Millis due_{};
};

} // namespace deepwell
