#pragma once

#include "app/context.h"
#include "app/ui/panels.h"
#include "app/view/well_layout.h"
#include "replay/recording.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace deepwell {

/// What a screen adds to a game's own panels, where there is room for it.
struct Extras {
    /// As `figuresPanel` takes it.
    std::optional<std::int64_t> record;
    std::vector<Panel> left;
    std::vector<Panel> right;
    /// In a game for two, a reminder of each side's keys.
    std::array<std::vector<Panel>, mostSeats> seatKeys;
};

/// A match on the whole canvas: its wells, and the panels beside them.
class Stage {
public:
    virtual ~Stage() = default;

    /// `time` is the match's, and runs on after its end.
    virtual void follow(const EventLog& events, const Match& match, Millis time) = 0;

    /// After a jump in time, nothing is left moving.
    virtual void jumpTo(Millis time) = 0;

    /// How long the picture stays as it is, unless the match changes.
    [[nodiscard]] virtual Millis restsFor(const Match& match) const = 0;

    virtual void draw(Canvas& canvas, const Match& match, const Extras& extras) const = 0;

    [[nodiscard]] virtual const WellLayout& firstWell() const = 0;
    /// Where the first seat's panels stand.
    [[nodiscard]] virtual Rect leftColumn() const = 0;
    /// What an overlay dims.
    [[nodiscard]] virtual Rect wellsArea() const = 0;
    [[nodiscard]] virtual Rect buttonsArea() const = 0;
};

/// What a match looks like, apart from how it stands.
struct Billing {
    Ruleset ruleset;
    Mode mode;
    Credits credits;
    int roundsToWin = 1;
};

Billing billingOf(const Ruleset& ruleset, const GameSetup& setup, const Credits& credits);

/// All of it stays above the line `bottom`.
std::unique_ptr<Stage> makeStage(const Context& context, const Billing& billing, Millis start,
                                 int bottom = roomForWell.bottom());

} // namespace deepwell
