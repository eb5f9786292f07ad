#pragma once

#include "replay/replay.h"

namespace deepwell {

/// A game that notes all that is done to it.
class Recording {
public:
    /// The setup's rules are the ruleset's.
    Recording(Ruleset ruleset, const GameSetup& setup);

    /// Goes on from a moment of a replay, with all that led up to it.
    Recording(const Replay& replay, Moment from);

    void advanceTo(Millis time, EventLog* log = nullptr);

    /// Returns false for an input that the game ignores, which isn't noted either.
    bool feed(const Input& input, EventLog* log = nullptr, int seat = 0);

    [[nodiscard]] const Match& match() const { return match_; }
    /// The first seat's.
    [[nodiscard]] const Game& game() const { return match_.game(); }
    [[nodiscard]] const GameSetup& setup() const { return replay_.setup; }
    [[nodiscard]] const Ruleset& ruleset() const { return replay_.ruleset; }
    [[nodiscard]] Credits& credits() { return replay_.credits; }
    [[nodiscard]] const Credits& credits() const { return replay_.credits; }

    /// Of the game so far.
    [[nodiscard]] Replay replay() const;

private:
    /// All but the inputs and the outcome.
    Replay replay_;
    InputTrack track_;
    Match match_;
};

} // namespace deepwell
