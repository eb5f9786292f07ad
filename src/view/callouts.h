#pragma once

#include "core/game.h"
#include "text/strings.h"
#include "view/well_view.h"

#include <optional>

namespace deepwell::inline view {

/// The words and numbers in a well, behind the pieces: the countdown, the last clear and its points, and other news.
class Callouts {
public:
    static constexpr Millis captionTime{1500};

    /// `game` is as it stands after the event, and the event earned these `points`.
    void onEvent(const GameEvent& event, const Game& game, std::int64_t points);
    /// Shows the words for this key for a moment. `value` fills their {0}.
    void announce(std::string key, Millis now, std::int64_t value = 0);

    [[nodiscard]] bool running(Millis now) const;
    /// Returns when a caption next changes after `now`. `start` is the time at which the game's countdown ends.
    [[nodiscard]] Millis nextChange(Millis now, Millis start) const;
    /// Draws the captions and the points. `now` is on the match's clock, like the times of the events.
    void draw(Canvas& canvas, const Strings& strings, const Game& game, const WellStyle& style, Millis now) const;

private:
    struct Line {
        std::string text;
        Rgba colour;
        int scale = 1;
    };

    struct News {
        std::string key;
        std::int64_t value = 0;
        Millis ends{};
    };

    [[nodiscard]] std::vector<Line> linesOfClear(const Strings& strings, const Game& game) const;
    /// The points stay below `captionsEnd`.
    void drawPoints(Canvas& canvas, const WellStyle& style, Millis now, int captionsEnd) const;

    Clear clear_;
    bool byT_ = false;
    Millis clearedAt_ = -std::chrono::hours(1);
    std::int64_t points_ = 0;
    /// The points rise from this row, which is the top of the stack, so that they hide none of it.
    int pointsRow_ = 0;
    std::vector<News> news_;
};

} // namespace deepwell::inline view
