#pragma once

#include "core/rules.h"
#include "core/well.h"

#include <vector>

namespace deepwell {

enum class EventKind : std::uint8_t { Shifted, Turned, Dropped, Locked, SpedUp, Over };

/// Something that happened in a game, for whoever plays sounds and animations.
struct GameEvent {
    EventKind kind = EventKind::Shifted;
    Millis time{};
    /// The piece afterwards.
    Piece piece;
    /// Dropped: how many rows it fell.
    int distance = 0;
    /// Locked: the rows that it cleared.
    RowSet cleared = 0;
};

using EventLog = std::vector<GameEvent>;

} // namespace deepwell
