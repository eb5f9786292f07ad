#pragma once

#include "core/game.h"
#include "view/well_layout.h"

#include <optional>

namespace deepwell::inline view {

/// The animations in one well. They follow the game's events and never hold the game up.
class Animations {
public:
    explicit Animations(Millis start = {}) : start_(start), now_(start) {}

    /// Returns animations that have all finished, for a picture in which nothing moves.
    static Animations still() {
        Animations none;
        none.advanceTo(std::chrono::hours(1));
        return none;
    }

    /// `entryDelay` is how long the next piece takes to enter. A clear is drawn out to fill a long one.
    void onEvent(const GameEvent& event, Millis entryDelay = {});
    void advanceTo(Millis time) { now_ = time; }
    [[nodiscard]] bool running() const;
    /// Whether the game-over animation is still playing.
    [[nodiscard]] bool closing() const;
    /// How many pixels the stack is pushed down by a hard drop or a large clear.
    [[nodiscard]] int jolt() const;

    /// How many pixels above its place row `y` is drawn, while rows sink after a clear.
    [[nodiscard]] int liftOf(int y, int cell) const;
    /// How many rows, counted from the floor, the game-over animation has turned grey so far.
    [[nodiscard]] int rowsClosed(int height) const;
    /// The piece that ended the game.
    [[nodiscard]] std::optional<Piece> lastPiece() const { return end_ ? end_->piece : std::nullopt; }

    /// Draws what passes through the well at the start of a game and at each new level.
    void drawSweeps(Canvas& canvas, const Look& look, const WellLayout& layout) const;
    /// Draws the fading trail above a piece that was hard-dropped.
    void drawDropTrail(Canvas& canvas, const Rules& rules, const WellLayout& layout) const;
    /// Draws the cleared rows as they shrink away. `ink` is their colour on a handheld, and is empty elsewhere.
    void drawClearedRows(Canvas& canvas, const Rules& rules, const WellLayout& layout, Tint ink) const;

private:
    void drawBandOfLight(Canvas& canvas, const WellLayout& layout, Millis start) const;

    Millis start_;
    Millis now_;
    std::optional<GameEvent> drop_;
    std::optional<GameEvent> clear_;
    Millis clearTime_{};
    std::optional<GameEvent> end_;
    std::optional<Millis> lastFlash_;
    std::optional<Millis> levelUp_;
};

} // namespace deepwell::inline view
