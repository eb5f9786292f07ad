#pragma once

#include "ports/speaker.h"
#include "replay/recording.h"
#include "ui/panels.h"
#include "view/attack_flights.h"
#include "view/layout.h"
#include "view/well_scene.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace deepwell::inline view {

/// What a screen adds to a game's own panels, where there is room for it.
struct HudPanels {
    /// The record to show. It is 0 if none has been set yet, and empty to leave the row out.
    std::optional<std::int64_t> record;
    std::vector<Panel> left;
    std::vector<Panel> right;
    /// In a match of several, these remind each player of their keys.
    std::array<std::vector<Panel>, mostSeats> seatKeys;
    /// Hides the panels beside a single well. The results set this, since they repeat the figures and overlap them.
    bool hidden = false;
    bool hidesNext = false;
};

/// What stays the same about a match while it is shown.
struct MatchInfo {
    Ruleset ruleset;
    MatchSetup setup;
    /// This many pixels at the foot of the viewport are kept free.
    int reserved = 0;
};

/// Draws a match into any viewport: its wells, and the panels beside them.
class MatchView {
public:
    MatchView(const Strings& strings, const Aids& aids, MatchInfo info, Millis start);
    MatchView(const MatchView&) = delete;
    MatchView& operator=(const MatchView&) = delete;
    virtual ~MatchView() = default;

    /// Passes new events to the animations. `time` is on the match's clock, and runs on after the match has ended.
    /// Returns the sounds that no event stands for: those of danger, relief and attacks.
    std::vector<Sound> follow(const EventLog& events, const Match& match, Millis time);
    /// Shows the words for this key in the first well for a moment.
    void announce(std::string key) { scenes_.front().announce(std::move(key)); }
    /// Whether a handheld is still filling its screen, which the results should not hide.
    [[nodiscard]] bool holdsBackResults() const;
    /// Moves to another time, as when seeking in a replay, and ends all animations.
    void jumpTo(Millis time);

    /// Returns how long the picture stays as it is, unless the match changes.
    [[nodiscard]] Millis restsFor(const Match& match) const;
    [[nodiscard]] Layout layout(Rect viewport) const;

    virtual void draw(Canvas& canvas, const Match& match, const HudPanels& hud) const = 0;

protected:
    [[nodiscard]] const Strings& strings() const { return strings_; }
    [[nodiscard]] const MatchInfo& info() const { return info_; }
    void drawWell(Canvas& canvas, const Match& match, int well, const WellLayout& layout) const;

    void drawAttacks(Canvas& canvas, const Layout& layout) const;

private:
    /// How often a clock in the picture changes, or `never` if none is running.
    [[nodiscard]] virtual Millis clockStep(const Match& match) const = 0;

    const Strings& strings_;
    const Aids& aids_;
    MatchInfo info_;
    std::vector<WellScene> scenes_;
    AttackFlights attacks_;
    Millis time_;
    std::optional<Millis> roundStart_;
};

} // namespace deepwell::inline view
