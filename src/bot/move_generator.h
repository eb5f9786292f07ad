#pragma once

#include "bot/flood.h"
#include "bot/position.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace deepwell::inline bot {

/// Finds every placement that a ruleset's moves can reach, for any well and any pieces.
class MoveGenerator {
public:
    explicit MoveGenerator(std::shared_ptr<const Rules> rules, MoveOptions options = {});

    /// Lists the placements of a piece that spawns in the state that it has, or none if it has no room to spawn. Each
    /// is listed once, with the best spin that it can have. A `grounded` piece never floats, as under 20G.
    void generate(const Board& board, const Piece& piece, bool grounded, std::vector<Placement>& placements) const;

    /// Lists the moves on a `board` that play from `position` has led to, with `cursor` at the next piece. The moves
    /// without a hold come first.
    [[nodiscard]] std::vector<Move> moves(const Position& position, const Board& board,
                                          const QueueCursor& cursor) const;

    /// Counts the placements, which is quicker than listing them with `generate`.
    [[nodiscard]] int count(const Board& board, const Piece& piece) const;

    [[nodiscard]] const Rules& rules() const { return *rules_; }

private:
    bool fillFromSpawn(Flood& flood, const Board& board, const Piece& piece, bool grounded) const;
    [[nodiscard]] int openAbove(int kind) const;
    [[nodiscard]] Spin bestSpin(const Flood& flood, const Board& board, const Placement& placement) const;

    std::shared_ptr<const Rules> rules_;
    MoveOptions options_;
    std::vector<PieceModel> models_;
};

/// The number of ways to place these kinds one after another, with full rows removed in between.
/// `progress` is told of each part of the work's `share` that is done.
std::uint64_t perft(const MoveGenerator& generator, const Board& board, std::span<const int> queue,
                    const std::function<void(double)>& progress = {}, double share = 1);

} // namespace deepwell::inline bot
