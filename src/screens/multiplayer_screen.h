#pragma once

#include "screens/context.h"
#include "session/game_start.h"
#include "ui/button_bar.h"
#include "ui/menu.h"

#include <string>
#include <vector>

namespace deepwell::inline screens {

/// Whom the player has asked for on the title screen. Any seat can still be changed.
enum class Company : std::uint8_t { Computers, Friends };

/// Lets the player set up a game of Versus or Together, and choose who has each seat.
class MultiplayerScreen : public Screen {
public:
    MultiplayerScreen(Context& context, Company company);

    void onKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    void onLeave() override { context_.cursors.multiplayerRow = menu_.selected(); }
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::vector<MenuRow> rows();
    [[nodiscard]] MenuRow seatRow(int seat);
    [[nodiscard]] MenuRow paceRow();
    [[nodiscard]] MatchOptions options() const;
    [[nodiscard]] GameChoice choice() const { return multiplayerChoice(rulesets_[ruleset_], together_); }
    void start();
    void drawPicture(Canvas& canvas) const;

    Context& context_;
    Company company_;
    std::vector<Ruleset> rulesets_;
    int ruleset_ = 0;
    bool together_;
    /// For each seat after the first: the computer's level, 0 for a friend, or `emptySeat`.
    std::array<int, mostSeats - 1> opponents_;
    int roundsToWin_;
    int piecesPerMinute_;
    std::array<int, mostSeats> handicaps_{};
    Menu menu_;
    ButtonBar buttons_;
};

} // namespace deepwell::inline screens
