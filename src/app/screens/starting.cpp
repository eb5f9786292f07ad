#include "app/screens/starting.h"

#include "app/screens/join_screen.h"
#include "app/screens/play_screen.h"
#include <utility>

namespace deepwell {

void play(Context& context, GameStart start) {
    const bool twoPeople = start.recording.match().seats() > 1 && start.recording.credits().computerLevel == 0;
    if (twoPeople && !start.seating.full()) {
        context.navigator.open(std::make_unique<JoinScreen>(context, std::move(start)));
    } else {
        context.navigator.show(std::make_unique<PlayScreen>(context, std::move(start)));
    }
}

void continueGame(Context& context, const GameRow& row) {
    try {
        play(context, resumedGame(context, row));
    } catch (const InputError& error) {
        context.refuse("history.cannot_continue", error);
    }
}

} // namespace deepwell
