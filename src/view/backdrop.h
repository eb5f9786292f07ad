#pragma once

#include "core/game.h"
#include "view/skin/scenery.h"

#include <span>

namespace deepwell::inline view {

/// How many pixels the view has sunk through the earth at this point of a game.
int depthOf(const Game& game);

/// How high a layer of the Descent is in the painting.
constexpr int layerHeight = 300;

/// How far the view sinks to have that layer in its middle.
int depthOfLayer(int layer);

/// The painting behind every screen. It has a clock of its own, which stands still while it rests.
class Backdrop {
public:
    /// While it is `moving`, the sprites play and the view travels towards `depth`.
    void update(Millis now, bool moving, int depth);
    /// Moves the view at once, so that the first pieces of a new game are not played over a scrolling picture.
    void jumpTo(int depth) { depth_ = depth; }
    [[nodiscard]] int depth() const { return depth_; }
    [[nodiscard]] Millis nextDue() const;
    [[nodiscard]] std::int64_t tick() const { return time_ / sceneryTick; }

    /// Draws the painting and its sprites, which `reducedMotion` leaves out. A skin without `scenery` has no picture of
    /// the depths, so its view never sinks.
    void draw(Canvas& canvas, std::span<const Sprite> scenery, bool reducedMotion) const;

private:
    Millis now_{};
    Millis time_{};
    Millis lastStep_{};
    bool moving_ = false;
    int depth_ = 0;
    int wantedDepth_ = 0;
};

} // namespace deepwell::inline view
