#include "bot/findings.h"

#include "bot/drills.h"
#include "bot/missed_chances.h"
#include "bot/plans.h"

#include <algorithm>

namespace deepwell::inline bot {

namespace {

Millis timeTaken(const PlayedPiece& piece) {
    return piece.lockedAt - piece.moment.time;
}

Millis medianTime(std::span<const PlayedPiece> pieces) {
    std::vector<Millis> times(pieces.size());
    std::ranges::transform(pieces, times.begin(), timeTaken);
    std::ranges::sort(times);
    return times.empty() ? Millis(0) : times[times.size() / 2];
}

/// In a race for lines, a pause or needless presses cost as surely as a hole does.
std::optional<Verdict> lostTime(const PlayedPiece& piece, Millis usual) {
    if (const Millis lost = timeTaken(piece) - usual; piece.number > 1 && lost > std::max(2 * usual, Millis(1000))) {
        const auto seconds = static_cast<int>(std::chrono::round<std::chrono::seconds>(lost).count());
        return Verdict{std::min(100, 10 * seconds), *piece.move, {"hesitates", seconds, MistakeKind::Hesitation}};
    }
    if (const int extra = piece.extraPresses.value_or(0); extra > 0) {
        return Verdict{std::min(40, 4 * extra), *piece.move, {"wastes_presses", extra, MistakeKind::Finesse}};
    }
    return std::nullopt;
}

/// How many cells lie over the hole of the highest row of garbage after a move.
int cellsOverGarbage(const Rules& rules, const PlayedPiece& piece, const Move& move) {
    Board board = piece.position.board;
    if (board.place(rules, move.placement).rows > 0) {
        return 0;
    }
    const ColumnBits next = rowsBelow(piece.garbageRows) & ~rowsBelow(std::max(0, piece.garbageRows - 1));
    int cells = 0;
    for (const ColumnBits column : board.columns()) {
        cells += (next & ~column) != 0 ? bitCount(column & ~rowsBelow(piece.garbageRows)) : 0;
    }
    return cells;
}

/// When the goal is to dig, a piece over the next hole costs a row that has to be cleared first.
std::optional<Verdict> buriedGarbage(const Judge& judge, const PlayedPiece& piece) {
    const int yours = cellsOverGarbage(judge.rules(), piece, *piece.move);
    const std::vector<Move> best = yours > 0 ? judge.playOn(piece.position, 1) : std::vector<Move>();
    if (best.empty() || yours <= cellsOverGarbage(judge.rules(), piece, best.front())) {
        return std::nullopt;
    }
    const int cost = judge.costOf(piece.position, *piece.move, best.front());
    return cost > 0 ? std::optional(Verdict{cost + 10, best.front(), {"buries_garbage", 0, MistakeKind::BuriedGarbage}})
                    : std::nullopt;
}

/// Whether the piece and those after it make up most of a known opener. Fewer pieces would fit one by chance.
bool buildsAnOpener(const Rules& rules, Continuation continuation) {
    constexpr int fewestPieces = 6;
    const auto last = static_cast<std::size_t>(std::max(0, fewestPieces - continuation.front().number));
    return rules.scoring == Scoring::Modern && continuation.front().number <= fewestPieces + 1 &&
           last < continuation.size() && continuation[last].move &&
           isPartOfAnOpener(after(rules, continuation[last].position, *continuation[last].move).board);
}

std::optional<Verdict> faultInTheStack(const Judge& judge, Continuation continuation, bool cutOff) {
    const PlayedPiece& piece = continuation.front();
    std::optional<Verdict> verdict = judge.judge(piece.position, *piece.move);
    if (!verdict || wasPlanned(judge.generator(), continuation, cutOff) ||
        leadsToPerfectClear(judge.generator(), after(judge.rules(), piece.position, *piece.move)) ||
        buildsAnOpener(judge.rules(), continuation)) {
        return std::nullopt;
    }
    verdict->cost = costInContext(judge, verdict->cost, piece.position.board);
    return verdict;
}

std::optional<Verdict> worstOf(const Judge& judge, const Mode& mode, Continuation continuation, bool cutOff,
                               Millis usualTime) {
    const bool digs = mode.goal.kind == Goal::Kind::Garbage;
    const bool races = mode.measure == Measure::ShortestTime && !digs;
    std::optional<Verdict> verdict = digs              ? buriedGarbage(judge, continuation.front())
                                     : mode.isVersus() ? missedTiming(judge.generator(), continuation)
                                                       : std::nullopt;
    if (!verdict && !digs && !races) {
        verdict = missedClear(judge.generator(), continuation);
    }
    if (const std::optional<Verdict> fault = faultInTheStack(judge, continuation, cutOff)) {
        // A reason that is particular to the mode says more, so it is kept, with the higher of the two costs.
        verdict = verdict.value_or(*fault);
        verdict->cost = std::max(verdict->cost, fault->cost);
    }
    const std::optional<Verdict> slow = races ? lostTime(continuation.front(), usualTime) : std::nullopt;
    return slow && (!verdict || slow->cost > verdict->cost) ? slow : verdict;
}

} // namespace

int costInContext(const Judge& judge, int cost, const Board& board) {
    return std::max(1, cost * (10 + judge.healthOf(board)) / 110);
}

std::vector<Finding> findMistakes(const Judge& judge, const Mode& mode, std::span<const PlayedPiece> pieces, bool lost,
                                  const std::function<bool(double)>& progress) {
    const Millis usualTime = medianTime(pieces);
    std::vector<Finding> findings;
    std::size_t roundEnd = 0;
    for (std::size_t index = 0;
         index < pieces.size() && progress(static_cast<double>(index) / static_cast<double>(pieces.size())); ++index) {
        const PlayedPiece& piece = pieces[index];
        while (roundEnd < pieces.size() && (roundEnd <= index || pieces[roundEnd].roundStart == piece.roundStart)) {
            ++roundEnd;
        }
        if (!piece.move) {
            continue;
        }
        if (const auto verdict = worstOf(judge, mode, pieces.subspan(index, roundEnd - index), !lost, usualTime)) {
            findings.push_back({index, *verdict});
        }
    }
    return findings;
}

} // namespace deepwell::inline bot
