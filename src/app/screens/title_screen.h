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

    void onKey(const KeyInput& input) override { menu_.onKey(input); }
    void onMouse(const MouseEvent& event) override { menu_.onMouse(event); }
    void onEnter() override;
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
};

} // namespace deepwell
