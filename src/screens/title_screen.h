#pragma once

#include "screens/context.h"
#include "ui/menu.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace deepwell::inline screens {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Context& context);

    void onKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    /// The demo does not start in a window that has lost the focus, since nobody is watching.
    void onInterrupt() override { demoDue_ = never; }
    void update() override;
    [[nodiscard]] Millis nextDue() const override { return std::min(demoDue_, readDue_); }
    void onEnter() override;
    void onGamesChanged() override { readGames(); }
    [[nodiscard]] bool offersBackup() const override { return true; }
    [[nodiscard]] bool showsWell() const override { return true; }
    [[nodiscard]] std::optional<int> sceneryDepth() const override { return 0; }
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::vector<MenuRow> rows();
    [[nodiscard]] std::vector<MenuRow> companyRows();
    void readGames();
    void continuePaused();

    Context& context_;
    std::optional<std::int64_t> best_;
    std::optional<GameRow> paused_;
    Menu menu_;
    /// The ways to play with others, which show in place of the first menu.
    Menu company_;
    bool showsCompany_ = false;
    bool clickSwappedMenus_ = false;
    ButtonBar language_;
    Millis demoDue_ = never;
    /// While another window is playing the latest paused game, this is when to check again whether it has let go of it.
    Millis readDue_ = never;
};

/// Shows the title screen in place of all others.
inline void showTitle(Context& context) {
    context.navigator.show(std::make_unique<TitleScreen>(context));
}

} // namespace deepwell::inline screens
