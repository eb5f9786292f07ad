#pragma once

#include "app/context.h"
#include "app/play/animations.h"
#include "app/play/callouts.h"
#include "app/ui/panels.h"
#include <cstdint>
#include <optional>
#include <vector>

namespace deepwell {

/// One game on the whole canvas: its well, and the columns of panels to either side.
class GameView {
public:
    /// All of it stays above the line `bottom`.
    GameView(const Context& context, Ruleset ruleset, Millis start, int bottom = roomForWell.bottom());

    /// After a jump in time, nothing is left moving.
    void jumpTo(Millis time);

    /// `time` is the game's, and runs on after its end.
    void follow(const EventLog& events, Millis time);
    /// How long the picture stays as it is, unless the game changes.
    [[nodiscard]] Millis restsFor(const Game& game) const;

    /// The further panels go under the game's own.
    void draw(Canvas& canvas, const Game& game, std::optional<std::int64_t> record, const std::vector<Panel>& moreLeft,
              const std::vector<Panel>& moreRight) const;

    [[nodiscard]] const WellLayout& layout() const { return layout_; }
    [[nodiscard]] Rect leftColumn() const { return left_; }
    /// Under the right column.
    [[nodiscard]] Rect buttonsArea() const;
    [[nodiscard]] const Ruleset& ruleset() const { return ruleset_; }

private:
    [[nodiscard]] bool showsPace(const Game& game) const;

    const Context& context_;
    Ruleset ruleset_;
    WellLayout layout_;
    Rect left_;
    Animations animations_;
    Callouts callouts_;
    Millis time_;
    bool hasButtons_;
};

} // namespace deepwell
