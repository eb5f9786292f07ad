#pragma once

#include "bot/goal_search.h"
#include "config/settings.h"
#include "rules/stage.h"
#include "view/key_help.h"
#include "view/well_layout.h"

namespace deepwell::inline screens {

/// What a stage shows in and over the well: its briefing, its buried find, its words for each piece, and in a lesson
/// the outline of the place for the piece.
class StageGuide {
public:
    /// The stage must outlive the guide.
    explicit StageGuide(const Stage& stage);

    /// Call it whenever the game may have changed.
    void follow(const EventLog& events, const Game& game);

    void draw(Canvas& canvas, const Strings& strings, const KeyHelp& keyHelp, const Game& game,
              const WellLayout& layout) const;
    void drawBriefing(Canvas& canvas, const Strings& strings, const Aids& aids, int earned) const;

private:
    /// One piece of the solution, and the stack that it is put on.
    struct Step {
        Board board;
        Placement placement;
    };

    [[nodiscard]] std::string wordsFor(const Strings& strings, const KeyHelp& keyHelp, const Game& game) const;

    const Stage& stage_;
    std::vector<Step> path_;
    std::optional<GoalSearch> search_;
    /// The count of pieces, and whether the hold was used, when the outline was last chosen.
    std::pair<int, bool> chosenAt_{-1, false};
    std::optional<Placement> outline_;
    /// Whether the stack is no longer the solution's, so that the lesson's words don't fit it.
    bool strayed_ = false;
    /// The words wait for the caption of a clear to go, because both stand in the same part of the well.
    Millis captionEnds_ = Millis::min();
};

} // namespace deepwell::inline screens
