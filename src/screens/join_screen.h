#pragma once

#include "screens/context.h"
#include "session/game_start.h"
#include "ui/button_bar.h"
#include "ui/menu.h"
#include "ui/text_prompt.h"

#include <map>
#include <vector>

namespace deepwell::inline screens {

/// Each person presses a key to take a seat, sees their keys, and sets their own name, handling and handicap.
class JoinScreen : public Screen {
public:
    JoinScreen(Context& context, GameStart start);

    void onKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    void onPadLost(int device) override;
    void onText(const TextEvent& event) override { naming_.onText(event); }
    void onInterrupt() override { naming_.close(); }
    [[nodiscard]] bool takesKey(Key /*key*/) const override { return naming_.open(); }
    [[nodiscard]] bool takesChords() const override { return naming_.open(); }
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::vector<MenuRow> rowsOf(int seat);
    [[nodiscard]] bool fresh() const { return start_.opening == GameStart::Opening::Running; }
    [[nodiscard]] Rect cardOf(int seat) const;
    [[nodiscard]] Rect rowsAreaOf(int seat) const;
    /// The half of the keyboard that is still free for this seat, if one is.
    [[nodiscard]] std::optional<Controller> keyboardFor(int seat) const;
    void askName(int seat);
    void join(const Controller& controller);
    void begin();
    void drawCard(Canvas& canvas, int seat) const;

    Context& context_;
    GameStart start_;
    MatchOptions options_;
    /// There is one menu for each seat that a person plays.
    std::map<int, Menu> menus_;
    ButtonBar buttons_;
    TextPrompt naming_{context_.desktop, context_.strings};
    /// The seats that have unfolded their handling.
    std::array<bool, mostSeats> showsHandling_{};
};

} // namespace deepwell::inline screens
