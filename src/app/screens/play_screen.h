#pragma once

#include "app/context.h"
#include "app/play/animations.h"
#include "app/play/session.h"
#include "app/ui/button_bar.h"
#include "app/ui/menu.h"

namespace deepwell {

/// One game, from its first piece to the overlay that ends it. A restart is a new screen, so nothing carries over.
class PlayScreen : public Screen {
public:
    PlayScreen(Context& context, Ruleset ruleset);

    void onKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    void onInterrupt() override { pause(); }
    void onLeave() override;
    [[nodiscard]] bool playing() const override { return !over() && !session_.paused(); }
    void update() override;
    [[nodiscard]] Millis nextDue() const override;
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::vector<MenuRow> pauseRows();
    [[nodiscard]] std::vector<Button> buttons();
    [[nodiscard]] bool over() const { return session_.game().over(); }
    void onKeyInPlay(const KeyInput& input);
    void followEvents();
    void finish();
    void store();
    void pause();
    void resume();
    void restart();
    void leave();

    Context& context_;
    Ruleset ruleset_;
    RecordKey recordKey_;
    std::uint64_t seed_;
    Session session_;
    WellLayout layout_;
    Animations animations_;
    /// The record before this game.
    std::int64_t best_;
    /// When the held restart key will have been held long enough.
    Millis restartDue_ = never;
    Menu pauseMenu_;
    ButtonBar buttons_;
};

} // namespace deepwell
