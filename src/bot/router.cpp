#include "bot/router.h"

#include "core/movement.h"
#include "core/rotation.h"

#include <bitset>
#include <deque>

namespace deepwell::inline bot {

namespace {

/// A breadth-first search for the piece in play, so the first way found to a place is the quickest.
class RouteSearch {
public:
    /// Without `singleSteps`, soft drop only ever goes all the way down, which leaves far fewer places to visit.
    RouteSearch(const Game& game, bool hold, Millis interval, bool singleSteps)
        : start_(game), rules_(game.rules()), hold_(hold), interval_(interval), singleSteps_(singleSteps) {
        if (rules_.hasFrameClock()) {
            interval_ = std::max(interval, rules_.frames.clock.tapInterval());
        }
    }

    /// Calls `wanted` with each move that it finds, until that says yes, and returns the keys for that move.
    std::optional<Route> run(const std::function<bool(const Move&)>& wanted) {
        visits_.push_back({start_.withoutPast(), -1, start_.now()});
        for (int action = 0; action < actionCount; ++action) {
            visits_.back().game.apply(static_cast<Action>(action), Edge::Release);
        }
        if (hold_) {
            tap(visits_.back(), Action::Hold);
        }
        for (std::size_t judged = 0, next = 0; next < visits_.size(); ++next) {
            for (; judged < visits_.size(); ++judged) {
                Visit& visit = visits_[judged];
                const bool found = inFlight(visit.game) && wanted(moveOf(visit.game));
                visit.game.advanceTo(visit.nextKey);
                if (found) {
                    return routeOf(static_cast<int>(judged));
                }
            }
            if (inFlight(visits_[next].game)) {
                branch(static_cast<int>(next));
            }
        }
        return std::nullopt;
    }

private:
    struct Visit {
        Game game;
        int parent;
        /// The earliest time for another key.
        Millis nextKey;
        /// The keys that lead here from the parent.
        Route keys;
    };

    /// Taps a key, and runs the game until that has had its effect.
    void tap(Visit& visit, Action action) const {
        Game& game = visit.game;
        visit.keys.push_back({game.now(), action});
        visit.nextKey = game.now() + interval_;
        game.apply(action, Edge::Press);
        game.apply(action, Edge::Release);
        if (rules_.hasFrameClock()) {
            runFrame(game);
        }
    }

    void runFrame(Game& game) const { game.advanceTo(rules_.frames.clock.after(game.now(), 1)); }

    /// Holds Down from frame to frame, for as long as the piece is in play and above that row.
    void holdDown(Visit& visit, int row) const {
        Game& game = visit.game;
        const Millis from = game.now();
        game.apply(Action::SoftDrop, Edge::Press);
        do {
            runFrame(game);
        } while (inFlight(game) && game.player().piece->box.y > row && game.now() < from + longestDrop);
        game.apply(Action::SoftDrop, Edge::Release);
        visit.keys.push_back({from, Action::SoftDrop, game.now() - from});
    }

    [[nodiscard]] bool inFlight(const Game& game) const {
        return game.player().piece && game.tally().pieces == start_.tally().pieces;
    }

    [[nodiscard]] static bool floats(const Game& game) {
        return shifted(game.rules(), game.well(), *game.player().piece, {0, -1}).has_value();
    }

    /// Returns the move that results if the piece is dropped from where it is.
    [[nodiscard]] Move moveOf(const Game& game) const {
        const Piece resting = landed(game.rules(), game.well(), *game.player().piece);
        Placement placement = placementOf(game.rules(), resting, floats(game) ? Spin::None : game.player().motion.spin);
        placement.corner.y -= game.garbageRows() - start_.garbageRows();
        return {placement, hold_};
    }

    bool isNew(const Piece& piece, Spin spin) {
        const std::size_t place =
            ((piece.box.y + maxBoxSize) * columns + piece.box.x + maxBoxSize) * mostStates + piece.state;
        const std::size_t index = 3 * place + static_cast<std::size_t>(spin);
        const bool fresh = !seen_[index];
        seen_[index] = true;
        return fresh;
    }

    void branch(int index) {
        const Game& game = visits_[index].game;
        const Piece& piece = *game.player().piece;
        // Copying a game is the slow part, so each key is first tried on the piece alone.
        const auto follow = [&](Action action, const std::optional<Piece>& after, Spin spin = Spin::None) {
            if (after && isNew(*after, spin)) {
                Visit& visit = visits_.emplace_back(Visit{game, index});
                action == Action::SoftDrop ? sink(visit, after->box.y) : tap(visit, action);
            }
        };
        for (const Action action : {Action::TurnCw, Action::TurnCcw, Action::TurnHalf}) {
            if (const auto after =
                    game.allows(action) ? turned(rules_, game.well(), piece, *turnOf(action)) : std::nullopt) {
                follow(action, after->piece, after->spin);
            }
        }
        for (const Action action : {Action::Left, Action::Right}) {
            follow(action, shifted(rules_, game.well(), piece, {directionOf(action), 0}));
        }
        if (singleSteps_) {
            follow(Action::SoftDrop, shifted(rules_, game.well(), piece, {0, -1}));
        } else if (floats(game)) {
            follow(Action::SoftDrop, landed(rules_, game.well(), piece));
        }
    }

    /// Brings the piece's box down to that row, without locking it.
    void sink(Visit& visit, int row) const {
        Game& game = visit.game;
        if (!rules_.hasFrameClock()) {
            tap(visit, Action::SoftDrop);
            while (!singleSteps_ && inFlight(game) && floats(game)) {
                game.advanceTo(visit.nextKey);
                tap(visit, Action::SoftDrop);
            }
            return;
        }
        // A soft drop may lock the piece as it lands, so gravity takes it down the last row.
        const int pushedTo = game.mode().hasGravity() ? row + 1 : row;
        if (game.player().piece->box.y > pushedTo) {
            holdDown(visit, pushedTo);
        }
        const Millis from = game.now();
        do {
            runFrame(game);
        } while (inFlight(game) && floats(game) && game.player().piece->box.y > row && game.now() < from + longestDrop);
        visit.nextKey = game.now();
    }

    Route routeOf(int index) {
        Visit& last = visits_[index];
        Game& game = last.game;
        if (inFlight(game) && game.allows(Action::HardDrop)) {
            last.keys.push_back({game.now(), Action::HardDrop});
        } else if (inFlight(game) && rules_.hasFrameClock()) {
            holdDown(last, -maxBoxSize);
        }
        for (; !game.allows(Action::HardDrop) && !rules_.hasFrameClock() && inFlight(game) && floats(game);
             game.advanceTo(last.nextKey)) {
            tap(last, Action::SoftDrop);
        }
        Route route;
        for (; index >= 0; index = visits_[index].parent) {
            route.insert(route.begin(), visits_[index].keys.begin(), visits_[index].keys.end());
        }
        return route;
    }

    /// This bounds the search in rules where a piece takes very long to come down.
    static constexpr Millis longestDrop{20'000};
    static constexpr std::size_t columns = maxWellWidth + maxBoxSize;

    const Game& start_;
    const Rules& rules_;
    bool hold_;
    Millis interval_;
    bool singleSteps_;
    std::deque<Visit> visits_;
    std::bitset<3 * mostStates * columns*(maxWellRows + maxBoxSize)> seen_;
};

} // namespace

std::optional<Route> routeTo(const Game& game, const Move& move, Millis interval) {
    const auto wanted = [&move](Move found) {
        found.placement.spin = move.placement.spin == Spin::None ? Spin::None : found.placement.spin;
        return found == move;
    };
    const std::optional<Route> route = RouteSearch(game, move.hold, interval, false).run(wanted);
    return route ? route : RouteSearch(game, move.hold, interval, true).run(wanted);
}

std::set<Move> movesInReach(const Game& game, Millis interval) {
    std::set<Move> moves;
    const auto note = [&moves](const Move& move) {
        moves.insert(move);
        return false;
    };
    RouteSearch(game, false, interval, true).run(note);
    if (game.rules().hold && !game.player().holdUsed) {
        RouteSearch(game, true, interval, true).run(note);
    }
    return moves;
}

} // namespace deepwell::inline bot
