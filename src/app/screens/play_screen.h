#pragma once

#include "app/play/game_view.h"
#include "app/play/practice_tools.h"
#include "app/ui/button_bar.h"
#include "app/ui/menu.h"
#include <cstdint>
#include <optional>
#include <vector>

namespace deepwell {

/// One game, from its first piece to the overlay that ends it. A restart is a new screen, so nothing carries over.
class PlayScreen : public Screen {
public:
    PlayScreen(Context& context, GameChoice choice);

    void onKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    void onInterrupt() override { pause(); }
    void onLeave() override;
    [[nodiscard]] bool playing() const override { return !over() && !session_.paused(); }
    [[nodiscard]] bool takesAllKeys() const override { return practice_ && practice_->typing(); }
    [[nodiscard]] bool takesChords() const override { return practice_.has_value(); }
    void update() override;
    [[nodiscard]] Millis nextDue() const override;
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] GameSetup makeSetup();
    [[nodiscard]] std::vector<MenuRow> pauseRows();
    [[nodiscard]] std::vector<Button> buttons();
    [[nodiscard]] bool over() const { return session_.game().over(); }
    [[nodiscard]] bool beatsRecord() const;
    void onKeyInPlay(const KeyInput& input);
    void onKeyInPause(const KeyInput& input);
    void followEvents();
    void store();
    void pause();
    void resume();
    void restart();
    void leave();

    Context& context_;
    GameChoice choice_;
    RecordKey recordKey_;
    GameSetup setup_;
    Session session_;
    GameView view_;
    std::optional<PracticeTools> practice_;
    /// The record before this game.
    std::optional<std::int64_t> record_;
    bool stored_ = false;
    /// The last number of the countdown that was sounded.
    int counted_ = -1;
    /// When the held restart key will have been held long enough.
    Millis restartDue_ = never;
    Menu pauseMenu_;
    ButtonBar buttons_;
};

} // namespace deepwell
