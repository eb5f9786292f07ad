#pragma once

#include "app/context.h"
#include "app/ui/menu.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace deepwell {

class TitleScreen : public Screen {
public:
    explicit TitleScreen(Context& context);

    void onKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    /// Nobody is watching a window that has lost the focus.
    void onInterrupt() override { demoDue_ = never; }
    void update() override;
    [[nodiscard]] Millis nextDue() const override { return demoDue_; }
    void onEnter() override;
    [[nodiscard]] bool showsWell() const override { return true; }
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::vector<MenuRow> rows();
    void play(const GameChoice& choice);
    void continuePaused();

    Context& context_;
    std::optional<std::int64_t> best_;
    std::optional<GameChoice> last_;
    std::optional<GameRow> paused_;
    Menu menu_;
    Millis demoDue_ = never;
};

} // namespace deepwell
