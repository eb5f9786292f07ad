#pragma once

#include "bot/played_piece.h"

#include <array>
#include <string_view>
#include <vector>

namespace deepwell::inline bot {

enum class MistakeKind : std::uint8_t {
    Hole,
    BlockedWell,
    Surface,
    TurningPoint,
    MissedPerfectClear,
    MissedFourRows,
    MissedTSpin,
    Finesse,
    Hesitation,
    BuriedGarbage,
    MissedDefence,
    LateAttack
};

/// The names of the kinds in JSON, in saved mistakes and in the language files.
constexpr auto mistakeKindNames = std::to_array<std::string_view>(
    {"hole", "blocked_well", "surface", "turning_point", "missed_perfect_clear", "missed_four_rows", "missed_t_spin",
     "finesse", "hesitation", "buried_garbage", "missed_defence", "late_attack"});

inline std::string nameOf(MistakeKind kind) {
    return std::string(mistakeKindNames.at(static_cast<std::size_t>(kind)));
}

/// Whether the better move is a clear that was there to be taken.
constexpr bool isMissedClear(MistakeKind kind) {
    using enum MistakeKind;
    return kind == MissedPerfectClear || kind == MissedFourRows || kind == MissedTSpin || kind == MissedDefence ||
           kind == LateAttack;
}

/// Whether the place was right, and the fault lay in the keys or the time that it took.
constexpr bool isAboutSpeed(MistakeKind kind) {
    return kind == MistakeKind::Finesse || kind == MistakeKind::Hesitation;
}

/// Why a move is worse than another.
struct Reason {
    /// The language files have the reason's text under `reason.ID`.
    std::string_view id;
    /// The number that the reason's text mentions, or 0 if it mentions none.
    int count = 0;
    MistakeKind kind = MistakeKind::Surface;
};

struct Verdict {
    /// How bad the move was. Making one hole costs about 20.
    int cost = 0;
    Move better;
    Reason reason;
    /// The moves that follow the better one, where the point of it lies in them.
    std::vector<Move> followUp;
};

/// The pieces of a round from one of them on, so that a move can be judged by what the player did next.
using Continuation = std::span<const PlayedPiece>;

} // namespace deepwell::inline bot
