#pragma once

#include "core/match.h"
#include "replay/replay.h"

#include <array>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace deepwell::inline bot {

/// The kinds of clear that are counted. A clear is one of the first eight, and may be one of the last two as well.
enum class ClearKind : std::uint8_t {
    Single,
    Double,
    Triple,
    Quad,
    MiniSpin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    BackToBack,
    Perfect
};
constexpr auto clearKindNames =
    std::to_array<std::string_view>({"singles", "doubles", "triples", "quads", "t_spin_minis", "t_spin_singles",
                                     "t_spin_doubles", "t_spin_triples", "back_to_backs", "perfect_clears"});

constexpr int linesPerSplit = 10;

/// The figures by which players compare their games, for one seat.
struct Statistics {
    Millis time{};
    int pieces = 0;
    int keyPresses = 0;
    int attack = 0;
    /// The pieces whose finesse could be judged, and those of them that took no press too many.
    int piecesJudged = 0;
    int piecesWithFinesse = 0;
    int longestCombo = 0;
    std::array<int, clearKindNames.size()> clears{};
    /// The time at which each further `linesPerSplit` lines were complete.
    std::vector<Millis> splits;

    [[nodiscard]] double piecesPerSecond() const { return ratio(1000.0 * pieces, time.count()); }
    [[nodiscard]] double keysPerPiece() const { return ratio(keyPresses, pieces); }
    [[nodiscard]] double attackPerMinute() const { return ratio(60'000.0 * attack, time.count()); }
    [[nodiscard]] double attackPerPiece() const { return ratio(attack, pieces); }
    /// From 0 to 1, or nothing if no piece could be judged.
    [[nodiscard]] std::optional<double> finesseRate() const {
        return piecesJudged > 0 ? std::optional(ratio(piecesWithFinesse, piecesJudged)) : std::nullopt;
    }

private:
    static double ratio(double amount, std::int64_t per) { return per > 0 ? amount / static_cast<double>(per) : 0; }
};

struct MeasuredMatch {
    Match match;
    Statistics figures;
};

/// Plays the replay, and returns the match at its end with the figures of one seat. It stops early once `wanted`
/// returns false. Throws DesyncError.
MeasuredMatch measureReplay(const Replay& replay, int seat = 0, const std::function<bool()>& wanted = {});

inline Statistics statisticsOf(const Replay& replay, int seat = 0, const std::function<bool()>& wanted = {}) {
    return measureReplay(replay, seat, wanted).figures;
}

/// Returns which of the first eight kinds a clear is. It must have cleared at least one row.
ClearKind kindOf(const Clear& clear);

} // namespace deepwell::inline bot
