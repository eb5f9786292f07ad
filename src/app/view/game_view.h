#pragma once

#include "app/view/stage.h"
#include "app/view/well_scene.h"

#include <vector>

namespace deepwell {

/// One well, of one player or of two, with a column of panels to either side.
class GameView : public Stage {
public:
    GameView(const Context& context, Billing billing, Millis start, int bottom = roomForWell.bottom());

    void follow(const EventLog& events, const Match& match, Millis time) override;
    void jumpTo(Millis time) override;
    [[nodiscard]] Millis restsFor(const Match& match) const override;
    void draw(Canvas& canvas, const Match& match, const Extras& extras) const override;
    [[nodiscard]] Rect wellsArea() const override { return firstWell().whole; }
    [[nodiscard]] Rect buttonsArea() const override;

    [[nodiscard]] const WellLayout& firstWell() const override { return scene_.layout(); }
    [[nodiscard]] Rect leftColumn() const override { return left_; }

private:
    [[nodiscard]] bool showsPace(const Game& game) const;
    void drawPanelsOfOne(Canvas& canvas, const Game& game, Extras extras) const;
    void drawPanelsOfTwo(Canvas& canvas, const Game& game, const Extras& extras) const;
    [[nodiscard]] std::vector<Panel> panelsUnder(int seat, const Game& game, const Extras& extras, int room) const;
    [[nodiscard]] Rect rightColumn() const;

    const Context& context_;
    Billing billing_;
    WellScene scene_;
    Rect left_;
    Millis time_;
    bool hasButtons_;
};

} // namespace deepwell
