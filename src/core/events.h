#pragma once

#include "core/scoring.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace deepwell {

enum class EventKind : std::uint8_t { Shifted, Turned, Held, Dropped, Locked, SpedUp, GarbageRose, Over };

/// Something that happened in a game, for whoever plays sounds and animations.
struct GameEvent {
    EventKind kind = EventKind::Shifted;
    Millis time{};
    /// The piece afterwards. Over: the piece that found no room, if one did not.
    std::optional<Piece> piece;
    /// Dropped: how many rows it fell.
    int distance = 0;
    /// Locked: the rows that it cleared, and what that counted as.
    RowSet cleared = 0;
    Clear clear;
    /// Whose piece it was.
    int seat = 0;
};

using EventLog = std::vector<GameEvent>;

} // namespace deepwell
