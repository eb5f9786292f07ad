#include "bot/statistics.h"

#include "bot/played_piece.h"

#include <algorithm>

namespace deepwell::inline bot {

ClearKind kindOf(const Clear& clear) {
    if (clear.spin == Spin::Mini) {
        return ClearKind::MiniSpin;
    }
    const ClearKind first = clear.spin == Spin::Full ? ClearKind::SpinSingle : ClearKind::Single;
    return static_cast<ClearKind>(static_cast<int>(first) + std::min(clear.rows, clear.spin == Spin::Full ? 3 : 4) - 1);
}

MeasuredMatch measureReplay(const Replay& replay, int seat, const std::function<bool()>& wanted) {
    Statistics figures;
    int lines = 0;
    const auto count = [&figures](ClearKind kind, bool happened) {
        figures.clears.at(static_cast<std::size_t>(kind)) += happened ? 1 : 0;
    };
    const PlayedMatch played = forEachPiece(replay, seat, [&](const PlayedPiece& piece, const Game& game) {
        const Clear& clear = piece.clear;
        ++figures.pieces;
        figures.piecesJudged += piece.extraPresses ? 1 : 0;
        figures.piecesWithFinesse += piece.extraPresses == 0 ? 1 : 0;
        if (clear.rows > 0) {
            count(kindOf(clear), true);
            count(ClearKind::BackToBack, clear.backToBack);
            count(ClearKind::Perfect, clear.perfect);
            figures.attack += attackOf(game.rules(), clear);
            figures.longestCombo = std::max(figures.longestCombo, clear.combo);
            lines += clear.rows;
            figures.splits.resize(lines / linesPerSplit, piece.lockedAt);
        }
        return !wanted || wanted();
    });
    figures.time = std::max(Millis(0), played.match.totals(replay.setup.seats[seat].well).time);
    figures.keyPresses = played.keyPresses;
    return {played.match, figures};
}

} // namespace deepwell::inline bot
