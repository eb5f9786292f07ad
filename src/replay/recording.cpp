#include "replay/recording.h"

#include "core/state_hash.h"
#include <algorithm>
#include <utility>

namespace deepwell {

Recording::Recording(Ruleset ruleset, const GameSetup& setup)
    : replay_{.ruleset = std::move(ruleset), .setup = setup}, track_(-setup.countdown), game_(setup) {}

Recording::Recording(const Replay& replay, Moment from) : Recording(replay.ruleset, replay.setup) {
    replay_.credits = replay.credits;
    for (InputReader reader = replay.reader(); reader.next() && Moment{reader.next()->time, reader.taken()} < from;
         reader.advance()) {
        advanceTo(reader.next()->time);
        feed(reader.next()->input);
    }
    advanceTo(from.time);
}

void Recording::advanceTo(Millis time, EventLog* log) {
    while (!game_.over() && game_.now() < time) {
        const Millis checkpoint = checkpointSpacing * (std::ssize(replay_.checkpoints) + 1);
        game_.advanceTo(std::min(time, checkpoint), log);
        if (game_.now() == checkpoint) {
            replay_.checkpoints.push_back(static_cast<std::uint32_t>(stateHash(game_)));
        }
    }
}

bool Recording::feed(const Input& input, EventLog* log) {
    const bool counted = game_.feed(input, log);
    if (counted) {
        track_.append(game_.now(), 0, input);
    }
    return counted;
}

Replay Recording::replay() const {
    Replay replay = replay_;
    replay.inputs = track_.bytes();
    replay.inputCount = track_.count();
    replay.outcome = outcomeOf(game_);
    return replay;
}

} // namespace deepwell
