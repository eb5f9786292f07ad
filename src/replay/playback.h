#pragma once

#include "files/input_error.h"
#include "replay/replay.h"
#include <array>
#include <string_view>

namespace deepwell {

/// A replay is well formed, but its game comes out otherwise than it says.
class DesyncError : public InputError {
public:
    using InputError::InputError;
};

/// Plays a replay forwards. A copy is a snapshot. The replay must outlive it.
class Playback {
public:
    explicit Playback(const Replay& replay) : replay_(&replay), reader_(replay.reader()), game_(replay.setup) {
        pressedAt_.fill(Millis::min());
    }

    /// No further than the end. Throws DesyncError, naming the moment, at a checkpoint or an end that differs.
    void advanceTo(Moment moment, EventLog* log = nullptr);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Moment moment() const { return {game_.now(), reader_.taken()}; }
    [[nodiscard]] bool ended() const { return moment() == Moment{replay_->outcome.time, replay_->inputCount}; }

    /// Just after the next input, or else the end.
    [[nodiscard]] Moment nextInput() const {
        return {reader_.next() ? reader_.next()->time : replay_->outcome.time, reader_.taken() + 1};
    }

    /// When that key was last pressed.
    [[nodiscard]] Millis pressedAt(Action action) const { return pressedAt_[static_cast<std::size_t>(action)]; }

private:
    void runTo(Millis time, EventLog* log);
    [[noreturn]] void fail(std::string_view cause) const;

    const Replay* replay_;
    InputReader reader_;
    Game game_;
    std::array<Millis, actionCount> pressedAt_;
};

/// The game at the replay's end. Throws DesyncError.
Game verified(const Replay& replay);

} // namespace deepwell
