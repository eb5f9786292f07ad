#include "app/play/stage.h"

#include "app/play/duel_view.h"
#include "app/play/game_view.h"

namespace deepwell {

Billing billingOf(const Ruleset& ruleset, const GameSetup& setup, const Credits& credits) {
    return {ruleset, setup.mode, credits, setup.roundsToWin};
}

std::string seatName(const Strings& strings, const Credits& credits, int seat) {
    if (credits.computerLevel == 0) {
        return strings("two.player", {std::to_string(seat + 1)});
    }
    return strings(seat == 1 || credits.byBot ? "mark.bot" : "two.you");
}

std::unique_ptr<Stage> makeStage(const Context& context, const Billing& billing, Millis start, int bottom) {
    if (billing.mode.company == Company::TwoWells) {
        return std::make_unique<DuelView>(context, billing, start, bottom);
    }
    return std::make_unique<GameView>(context, billing, start, bottom);
}

} // namespace deepwell
