#pragma once

#include "core/events.h"
#include "core/game_state.h"

namespace deepwell {

/// With the inputs, this decides a whole game.
struct GameSetup {
    std::shared_ptr<const Rules> rules;
    std::uint64_t seed = 0;
    Handling handling;
    /// The cells to start with; none is an empty well.
    std::optional<Well> board;
    /// Kinds to deal before the randomizer takes over.
    std::vector<int> queue;
    /// A piece to put in play ahead of the queue.
    std::optional<Piece> piece;
};

/// A game is a value: it reads no clock, file or global, and a copy is a snapshot.
/// Each call that changes it can note what happened in a `log`.
class Game {
public:
    explicit Game(const GameSetup& setup);

    /// Runs every tick up to and including `time`, jumping over those in which nothing is due.
    void advanceTo(Millis time, EventLog* log = nullptr);
    /// Applies an input in the present tick, after that tick's timers. Returns false for one that is ignored:
    /// an action that the rules lack, a repeated press, an unmatched release, anything after the end.
    bool apply(Action action, Edge edge, EventLog* log = nullptr);

    /// The next tick in which something happens by itself.
    [[nodiscard]] Millis nextDue() const { return over() ? never : state_.player.nextDue(); }

    [[nodiscard]] const Rules& rules() const { return *state_.rules; }
    [[nodiscard]] const Well& well() const { return state_.well; }
    [[nodiscard]] const Player& player() const { return state_.player; }
    [[nodiscard]] const Tally& tally() const { return state_.tally; }
    [[nodiscard]] Micros rowTime() const { return deepwell::rowTime(state_.tally); }
    [[nodiscard]] Millis now() const { return state_.now; }
    [[nodiscard]] bool over() const { return state_.over; }

    bool operator==(const Game&) const = default;

private:
    GameState state_;
};

} // namespace deepwell
