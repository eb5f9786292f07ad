#include "view/rivals.h"

#include "ui/text.h"
#include "ui/widgets.h"
#include "view/results.h"

#include <fmt/format.h>

namespace deepwell::inline view {

std::string rivalWords(const Strings& strings, int level, std::string_view what) {
    return strings(fmt::format("rival.{}.{}", level, what));
}

Mood moodOf(const Match& match, int seat) {
    const Game& game = match.gameOf(seat);
    if (game.over() || match.resting()) {
        return match.roundWinner() == seat ? Mood::Glad : Mood::Beaten;
    }
    const int waiting = game.garbageQueue().waiting();
    if (waiting >= 4 || 3 * (game.well().stackHeight() + waiting) > 2 * game.rules().height) {
        return Mood::Worried;
    }
    const bool attacking = match.game(match.targetOf(seat)).garbageQueue().waiting() > 0;
    return attacking || game.tally().clearStreak > 1 ? Mood::Glad : Mood::Calm;
}

void drawRivalSpeech(Canvas& canvas, const Strings& strings, const Match& match, int seat, int level, Rect well) {
    constexpr Millis greetingEnds{3000};
    if (match.over() || (!match.resting() && match.now() >= greetingEnds)) {
        return;
    }
    const std::string line = rivalWords(strings, level,
                                        !match.resting()              ? "hello"
                                        : match.roundWinner() == seat ? "won"
                                                                      : "lost");
    const int width = std::clamp(well.w - 12, 150, 220);
    const int height = paragraphHeight(canvas, line, width - 16);
    const Rect bubble{well.centreX() - width / 2, well.y + well.h / 3 + 72, width, height + 14};
    drawPlate(canvas, bubble, theme::lcd);
    drawParagraph(canvas, line, {bubble.x + 8, bubble.y + 8, width - 16, height}, {theme::text, Align::Centre});
}

void drawRivalOnResults(Canvas& canvas, const Strings& strings, const MatchSetup& setup, const Match& match) {
    // A rival who has won has the last word, and otherwise the strongest one.
    const std::optional<int> leader = leaderOf(match);
    const bool won = leader && !setup.seats[*leader].isPerson();
    const int level = won ? setup.seats[*leader].computerLevel
                          : std::ranges::max(setup.seats, {}, &SeatSetup::computerLevel).computerLevel;
    // A computer that has joined under a name of its own is no rival from the well.
    const auto named = [](const SeatSetup& seat) { return !seat.isPerson() && !seat.name.empty(); };
    if (!match.isVersus() || level == 0 || std::ranges::any_of(setup.seats, named)) {
        return;
    }
    constexpr Rect left{176, 54, 124, 98};
    constexpr Rect right{502, 48, 120, 6 * lineHeight};
    drawPortrait(canvas, level, won ? Mood::Glad : Mood::Beaten, {left.x, left.y, left.w, largeArt + 8});
    drawLabel(canvas, rivalWords(strings, level, "name"), {left.x, left.bottom() - fontHeight - 4, left.w, fontHeight},
              {theme::accent, Align::Centre});
    const std::string line = rivalWords(strings, level, won ? "won" : "lost");
    const int height = paragraphHeight(canvas, line, right.w);
    drawParagraph(canvas, line, {right.x, right.y + (right.h - height) / 2, right.w, height},
                  {theme::text, Align::Centre});
}

} // namespace deepwell::inline view
