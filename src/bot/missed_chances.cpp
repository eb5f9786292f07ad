#include "bot/missed_chances.h"

#include "bot/perfect_clear.h"

#include <algorithm>
#include <ranges>

namespace deepwell::inline bot {

namespace {

constexpr int solverPositions = 3000;

struct ClearOnOffer {
    Move move;
    Clear clear;
    int attack = 0;
};

/// The moves of a position that clear rows, with the strongest attack first.
std::vector<ClearOnOffer> clearsOnOffer(const MoveGenerator& generator, const Position& position) {
    const Rules& rules = generator.rules();
    std::vector<ClearOnOffer> offers;
    for (const Move& move : generator.moves(position, position.board, QueueCursor(position))) {
        Board board = position.board;
        if (const int rows = board.place(rules, move.placement).rows; rows > 0) {
            int streak = position.clearStreak;
            bool difficult = position.lastClearDifficult;
            const Clear clear = withStreaks({rows, move.placement.spin, board.height() == 0}, streak, difficult);
            offers.push_back({move, clear, attackOf(rules, clear)});
        }
    }
    std::ranges::stable_sort(offers, std::greater(), &ClearOnOffer::attack);
    return offers;
}

bool isSpinClear(const Clear& clear) {
    return clear.spin == Spin::Full && clear.rows > 0;
}

/// Whether the player makes a perfect clear or a T-spin within the next few pieces.
bool somethingBetterFollows(Continuation continuation) {
    return std::ranges::any_of(continuation | std::views::take(9), [](const PlayedPiece& piece) {
        return piece.clear.perfect || isSpinClear(piece.clear);
    });
}

std::optional<Verdict> missedPerfectClear(const MoveGenerator& generator, const PlayedPiece& piece) {
    // A nearly empty well almost always has a perfect clear that nobody can be expected to see. So one counts only if
    // it takes few moves, and most of its cells are in place already.
    constexpr int mostMoves = 4;
    const std::vector<Move> moves = findPerfectClear(generator, piece.position, solverPositions).moves;
    if (moves.empty() || std::ssize(moves) > mostMoves || 4 * std::ssize(moves) >= piece.position.board.cellCount()) {
        return std::nullopt;
    }
    const std::vector<Move> left =
        findPerfectClear(generator, after(generator.rules(), piece.position, *piece.move), solverPositions).moves;
    if (!left.empty() && left.size() < moves.size() + 2) {
        return std::nullopt;
    }
    return Verdict{60,
                   moves.front(),
                   {"misses_perfect_clear", static_cast<int>(moves.size()), MistakeKind::MissedPerfectClear},
                   {moves.begin() + 1, moves.end()}};
}

} // namespace

bool leadsToPerfectClear(const MoveGenerator& generator, const Position& position) {
    return generator.rules().scoring == Scoring::Modern &&
           !findPerfectClear(generator, position, solverPositions).moves.empty();
}

std::optional<Verdict> missedClear(const MoveGenerator& generator, Continuation continuation) {
    const Rules& rules = generator.rules();
    const PlayedPiece& piece = continuation.front();
    if (somethingBetterFollows(continuation)) {
        return std::nullopt;
    }
    if (auto verdict = rules.scoring == Scoring::Modern ? missedPerfectClear(generator, piece) : std::nullopt) {
        return verdict;
    }
    const auto isBig = [](const ClearOnOffer& offer) { return offer.clear.rows >= (isSpinClear(offer.clear) ? 2 : 4); };
    const std::vector<ClearOnOffer> offers = clearsOnOffer(generator, piece.position);
    const auto best = std::ranges::find_if(offers, isBig);
    if (best == offers.end() || piece.clear.rows >= 4) {
        return std::nullopt;
    }
    // A chance that the next piece has too was only put off.
    const std::vector<ClearOnOffer> later = clearsOnOffer(generator, after(rules, piece.position, *piece.move));
    if (std::ranges::any_of(later, isBig)) {
        return std::nullopt;
    }
    return isSpinClear(best->clear) ? Verdict{15 * best->clear.rows,
                                              best->move,
                                              {"misses_t_spin", best->clear.rows, MistakeKind::MissedTSpin}}
                                    : Verdict{30, best->move, {"misses_four_rows", 0, MistakeKind::MissedFourRows}};
}

std::optional<Verdict> missedTiming(const MoveGenerator& generator, Continuation continuation) {
    const PlayedPiece& piece = continuation.front();
    const std::vector<ClearOnOffer> offers = clearsOnOffer(generator, piece.position);
    if (offers.empty() || piece.clear.rows > 0 || offers.front().attack < 2) {
        return std::nullopt;
    }
    const ClearOnOffer& best = offers.front();
    const int incoming = piece.position.incoming;
    // Garbage under a low stack does no harm and gives rows to attack with, so it need not be cancelled.
    if (incoming >= 3 && piece.position.board.height() + incoming > generator.rules().height / 2) {
        const int cancelled = std::min(incoming, best.attack);
        return Verdict{10 * cancelled, best.move, {"misses_defence", cancelled, MistakeKind::MissedDefence}};
    }
    const bool comesSoon = std::ranges::any_of(continuation | std::views::take(3),
                                               [](const PlayedPiece& next) { return next.clear.rows > 0; });
    if (piece.opponentsRoom && best.attack - incoming >= std::max(2, *piece.opponentsRoom) && !comesSoon) {
        return Verdict{8 * best.attack, best.move, {"attacks_late", best.attack, MistakeKind::LateAttack}};
    }
    return std::nullopt;
}

} // namespace deepwell::inline bot
