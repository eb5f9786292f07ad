#include "app/view/stage.h"

#include "app/view/duel_view.h"
#include "app/view/game_view.h"

namespace deepwell {

Billing billingOf(const Ruleset& ruleset, const GameSetup& setup, const Credits& credits) {
    return {ruleset, setup.mode, credits, setup.roundsToWin};
}

std::unique_ptr<Stage> makeStage(const Context& context, const Billing& billing, Millis start, int bottom) {
    if (billing.mode.company == Company::TwoWells) {
        return std::make_unique<DuelView>(context, billing, start, bottom);
    }
    return std::make_unique<GameView>(context, billing, start, bottom);
}

} // namespace deepwell
