#include "bot/move_generator.h"

#include "core/movement.h"
#include "core/rotation.h"

#include <algorithm>
#include <bit>
#include <ranges>
#include <span>
#include <utility>

namespace deepwell::inline bot {

MoveGenerator::MoveGenerator(std::shared_ptr<const Rules> rules, MoveOptions options)
    : rules_(std::move(rules)), options_(options) {
    for (int kind = 0; kind < std::ssize(rules_->pieces); ++kind) {
        models_.emplace_back(*rules_, kind, options);
        models_.back().openAbove = openAbove(kind);
    }
}

/// Works out PieceModel::openAbove. It uses the empty well, since a path that stays above some row there is also open
/// over any stack below that row.
int MoveGenerator::openAbove(int kind) const {
    const PieceModel& model = models_[kind];
    const Board empty(rules_->emptyWell());
    const int stateCount = static_cast<int>(model.forms.size());
    const auto opensFrom = [&](int floor, int startState) {
        const Point start = atSpawn(*rules_, {kind, startState}).box + model.forms[startState].corner;
        Flood flood(model, empty);
        return flood.fillFrom(startState, start, false, floor) &&
               std::ranges::all_of(std::views::iota(0, stateCount), [&](int state) {
                   return std::ranges::all_of(std::views::iota(0, model.forms[state].columns), [&](int x) {
                       return (flood.reached(state, x) & rowBit(floor + model.turnReach)) != 0;
                   });
               });
    };
    for (int floor = rules_->height - 1 - model.turnReach; floor >= 0; --floor) {
        if (std::ranges::all_of(std::views::iota(0, rules_->randomState ? stateCount : 1),
                                [&](int state) { return opensFrom(floor, state); })) {
            return floor;
        }
    }
    return -1;
}

bool MoveGenerator::fillFromSpawn(Flood& flood, const Board& board, const Piece& piece, bool grounded) const {
    const PieceModel& model = models_[piece.kind];
    if (!grounded && board.height() <= model.openAbove) {
        flood.fillFromAbove();
        return true;
    }
    const Point start = atSpawn(*rules_, piece).box + model.forms[piece.state].corner;
    const std::optional<Point> retry = options_.secondSpawn ? spawnRetry(*rules_) : std::nullopt;
    return flood.fillFrom(piece.state, start, grounded) ||
           (retry && flood.fillFrom(piece.state, start + *retry, grounded));
}

void MoveGenerator::generate(const Board& board, const Piece& piece, bool grounded,
                             std::vector<Placement>& placements) const {
    placements.clear();
    const PieceModel& model = models_[piece.kind];
    Flood flood(model, board);
    if (!fillFromSpawn(flood, board, piece, grounded)) {
        return;
    }
    for (int state = 0; state < std::ssize(model.forms); ++state) {
        const PieceModel::Form& form = model.forms[state];
        for (int x = 0; x < form.columns && form.twin == state; ++x) {
            for (ColumnBits rest = flood.landings(state, x); rest != 0; rest &= rest - 1) {
                Placement& placement = placements.emplace_back(Placement{piece.kind, state, {x, heightOf(rest) - 1}});
                if (form.point) {
                    placement.spin = bestSpin(flood, board, placement);
                } else if (model.immobileSpin != Spin::None && flood.isImmobile(state, placement.corner)) {
                    placement.spin = model.immobileSpin;
                }
            }
        }
    }
}

std::vector<Move> MoveGenerator::moves(const Position& position, const Board& board, const QueueCursor& cursor) const {
    std::vector<Move> found;
    std::vector<Placement> placements;
    for (const bool hold : {false, true}) {
        if (const std::optional<Piece> piece = cursor.next(*rules_, position, hold)) {
            generate(board, *piece, position.grounded, placements);
            for (const Placement& placement : placements) {
                found.push_back({placement, hold});
            }
        }
    }
    return found;
}

int MoveGenerator::count(const Board& board, const Piece& piece) const {
    Flood flood(models_[piece.kind], board);
    return fillFromSpawn(flood, board, piece, false) ? flood.countLandings() : 0;
}

Spin MoveGenerator::bestSpin(const Flood& flood, const Board& board, const Placement& placement) const {
    const PieceModel::Form& form = models_[placement.kind].forms[placement.state];
    const Spin plain = spinOfT(placement.corner - form.corner + Point{1, 1}, *form.point, false,
                               [&board](Point cell) { return board.blocked(cell); });
    if (plain == Spin::None) {
        return Spin::None;
    }
    const Flood::Turns turns = flood.turnsInto(placement.state, placement.corner.x, rowBit(placement.corner.y));
    return turns.byLongKick != 0 ? Spin::Full : turns.any != 0 ? plain : Spin::None;
}

std::uint64_t perft(const MoveGenerator& generator, const Board& board, std::span<const int> queue,
                    const std::function<void(double)>& progress, double share) {
    if (queue.size() <= 4 && progress) {
        progress(share);
        return perft(generator, board, queue);
    }
    if (queue.size() <= 1) {
        return queue.empty() ? 1 : generator.count(board, {queue.front()});
    }
    std::vector<Placement> placements;
    placements.reserve(64);
    generator.generate(board, {queue.front()}, false, placements);
    std::uint64_t total = 0;
    for (const Placement& placement : placements) {
        Board after = board;
        after.place(generator.rules(), placement);
        total += queue.size() == 2 ? generator.count(after, {queue.back()})
                                   : perft(generator, after, queue.subspan(1), progress,
                                           share / static_cast<double>(placements.size()));
    }
    return total;
}

} // namespace deepwell::inline bot
