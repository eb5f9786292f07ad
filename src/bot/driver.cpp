#include "bot/driver.h"

#include <algorithm>

namespace deepwell {

void drive(const std::vector<Driver*>& drivers, Recording& recording, Millis time, int pieces, EventLog* log) {
    const Match& match = recording.match();
    while (!match.over() && match.side(0).pieces < pieces) {
        Millis next = time;
        bool tapped = false;
        for (Driver* driver : drivers) {
            if (const std::optional<Action> action = driver->act(match)) {
                recording.feed(KeyChange{*action, Edge::Press}, log, driver->seat());
                recording.feed(KeyChange{*action, Edge::Release}, log, driver->seat());
                tapped = true;
            }
            next = std::min(next, driver->due());
        }
        if (!tapped && match.now() >= time) {
            return;
        }
        if (!tapped) {
            recording.advanceTo(std::min(next, match.nextDue()), log);
        }
    }
}

} // namespace deepwell
