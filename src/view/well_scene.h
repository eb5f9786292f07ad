#pragma once

#include "view/animations.h"
#include "view/callouts.h"
#include "view/danger.h"
#include "view/debris.h"
#include "view/well_view.h"

namespace deepwell::inline view {

/// One well with all that moves in it.
class WellScene {
public:
    explicit WellScene(Millis start) : animations_(start), time_(start) {}

    /// Takes in those of the `events` that happened in this `well`. `time` is the match's, and runs on after its end.
    Danger::Change follow(const EventLog& events, int well, const Game& game, Millis time);
    /// Moves to another time, as when seeking in a replay, and ends all animations.
    void jumpTo(Millis time);
    /// Shows the words for this key in the well for a moment.
    void announce(std::string key) { callouts_.announce(std::move(key), time_); }

    /// Whether the animation that ends a lost game is still playing.
    [[nodiscard]] bool closing() const { return toppedOut_ && animations_.closing(); }
    /// Returns when the well next looks different, unless the game changes. `start` is when the game's countdown ends.
    [[nodiscard]] Millis nextChange(const Aids& aids, const Game& game, Millis start) const;
    void draw(Canvas& canvas, const Strings& strings, WellStyle style, const Game& game) const;

private:
    Animations animations_;
    Callouts callouts_;
    Debris debris_;
    Danger danger_;
    Millis time_;
    /// The well and the score as they last were. An event does not tell the colours or the points of its clear.
    std::optional<Well> lastWell_;
    std::int64_t lastScore_ = 0;
    std::string lastGrade_;
    bool toppedOut_ = false;
};

} // namespace deepwell::inline view
