#pragma once

#include "core/events.h"
#include "core/game_state.h"
#include "core/movement.h"

#include <optional>

namespace deepwell {

/// Rules on the well as a whole: locks, clears, garbage and the end. It borrows the state and keeps none of its own.
class Referee {
public:
    /// It looks after the piece of one `seat`.
    Referee(GameState& game, EventLog* log, int seat = 0) : game_(game), rules_(*game.rules), log_(log), seat_(seat) {}

    /// The cells that are in the piece's way: the stack, and the partner's piece.
    const Well& obstacles() { return game_.partner ? withPartner() : game_.well; }

    /// Whether the piece would have room to enter, but for the partner's.
    bool partnerBlocks(const Piece& piece);

    /// Writes the piece into the well and scores it, which may end the game. Returns whether it cleared a row.
    bool settle(const Piece& piece, const Flight& flight);
    /// Where the piece enters. With no room for it the game ends, or in a sandbox the stack sinks until there is.
    std::optional<Piece> admit(const Piece& piece);
    /// Pushes in one row, and the piece in play ahead of it if need be.
    void raiseGarbage(std::optional<int> hole = std::nullopt);
    void end(Ending ending, std::optional<Piece> culprit = std::nullopt);
    void report(GameEvent event);

    [[nodiscard]] bool over() const { return game_.ending != Ending::None; }

private:
    const Well& withPartner();
    [[nodiscard]] Piece entryOf(const Piece& piece) const {
        return game_.partner ? atSpawnApart(rules_, piece, seat_) : atSpawn(rules_, piece);
    }
    void makeRoomForPartner(int rowsCleared);
    void exchangeFire(const Clear& clear);
    void speedUp(const Tally& before);
    [[nodiscard]] bool goalReached() const;
    [[nodiscard]] bool toppedOut(const Piece& locked, RowSet cleared) const;

    GameState& game_;
    const Rules& rules_;
    EventLog* log_;
    int seat_;
    std::optional<Well> scratch_;
};

} // namespace deepwell
