#pragma once

#include "screens/context.h"
#include "screens/parts/results_grace.h"
#include "screens/results_panel.h"
#include "session/autosave.h"
#include "session/local_input.h"
#include "ui/menu.h"
#include "view/match_sounds.h"

namespace deepwell::inline screens {

/// One match of a room. Nobody can pause it, so its menu lies over a game that goes on.
class NetworkPlayScreen : public Screen {
public:
    NetworkPlayScreen(Context& context, std::shared_ptr<Room> room);

    void onKey(const KeyInput& input) override;
    void onHeldKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    void onInterrupt() override { releaseKeys(); }
    void onLeave() override { save(); }
    [[nodiscard]] bool playing() const override { return !match_->finished() && !menuOpen_; }
    [[nodiscard]] bool running() const override { return !match_->finished(); }
    [[nodiscard]] bool showsWell() const override { return true; }
    [[nodiscard]] std::optional<int> sceneryDepth() const override { return depthOf(match_->shown().game()); }
    void update() override;
    [[nodiscard]] Millis nextDue() const override;
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::vector<MenuRow> menuRows();
    [[nodiscard]] Layout layout() const { return view_->layout(context_.viewport); }
    [[nodiscard]] bool showsResults() const { return results_ && !view_->holdsBackResults(); }
    /// The match's time, except that it runs on after the end, for the closing animation.
    [[nodiscard]] Millis elapsed() const;
    void feedKeys();
    void releaseKeys();
    void openMenu();
    void followEvents();
    void onFinished();
    void announceRematch();
    void save();
    void toLobby(bool ready);
    void leave();
    void drawMenu(Canvas& canvas) const;
    [[nodiscard]] std::string waitingText() const;

    Context& context_;
    std::shared_ptr<Room> room_;
    std::shared_ptr<NetworkMatch> match_;
    Offer offer_;
    Millis finishedAt_ = never;
    LocalInput keys_;
    Autosave autosave_;
    std::unique_ptr<MatchView> view_;
    MatchSounds sounds_;
    Millis roundStart_{};
    /// Whether the player has been told that another wants a rematch.
    bool asked_ = false;
    /// The latest news of the room, which says why a match was broken off.
    std::string news_;
    /// It is null until the match is over, and stays so if it is broken off.
    std::unique_ptr<ResultsPanel> results_;
    ResultsGrace grace_;
    bool menuOpen_ = false;
    Menu menu_;
    ButtonBar buttons_;
};

} // namespace deepwell::inline screens
