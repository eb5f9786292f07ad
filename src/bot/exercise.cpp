#include "bot/exercise.h"

#include <algorithm>

namespace deepwell::inline bot {

namespace {

Assessment assessMove(const Exercise& exercise, const Move& move) {
    if (move.placement.onSameCellsAs(*exercise.mistake)) {
        return {false, "coach.same"};
    }
    if (move.placement.onSameCellsAs(exercise.solution.front())) {
        return {true, "coach.found"};
    }
    const Judge judge(exercise.ruleset.rules);
    const Position position = positionAtStart(judge.rules(), exercise.mode.start);
    const Move before{*exercise.mistake, exercise.mistake->kind != position.queue.front().kind};
    const bool better = judge.costOf(position, before, move) > 0;
    if (const std::optional<Verdict> verdict = judge.judge(position, move)) {
        return {false, better ? "coach.a_bit_better" : "coach.no_better", verdict->reason};
    }
    return {better, better ? "coach.sound" : "coach.much_the_same"};
}

} // namespace

MistakePosition mistakePositionOf(const Mistake& mistake) {
    const Position position = positionOf(mistake.decision.game, humanKeyInterval);
    MistakePosition apart{mistake.kind(),
                          {.board = mistake.decision.game.well(), .held = position.held},
                          mistake.decision.played.placement,
                          {mistake.verdict.better.placement}};
    std::ranges::transform(position.queue, std::back_inserter(apart.start.queue), &Piece::kind);
    if (mistake.kind() == MistakeKind::MissedPerfectClear) {
        std::ranges::transform(mistake.verdict.followUp, std::back_inserter(apart.better), &Move::placement);
    }
    return apart;
}

Exercise exerciseOf(const Ruleset& ruleset, const MistakePosition& mistake) {
    const Rules& rules = *ruleset.rules;
    Exercise exercise{.ruleset = ruleset,
                      .mode = {.id = "mistakes",
                               .start = mistake.start,
                               .limits = {.pieces = static_cast<int>(mistake.better.size())},
                               .measure = Measure::None,
                               .gravity = false,
                               .speedsUp = false},
                      .solution = mistake.better,
                      .mistake = mistake.played};
    if (isAboutSpeed(mistake.kind)) {
        exercise.mode = aimingAt(rules, exercise.mode, mistake.better.front());
        exercise.check = Exercise::Check::Finesse;
    } else if (isMissedClear(mistake.kind)) {
        const bool perfect = mistake.kind == MistakeKind::MissedPerfectClear;
        exercise.mode.goal = {
            .kind = Goal::Kind::Clears,
            .count = 1,
            .clearRows =
                perfect ? 1 : positionAtStart(rules, mistake.start).board.place(rules, mistake.better.front()).rows,
            .clearIsSpin = mistake.kind == MistakeKind::MissedTSpin,
            .clearIsPerfect = perfect};
    } else {
        exercise.check = Exercise::Check::Coach;
    }
    return exercise;
}

Mode aimingAt(const Rules& rules, Mode mode, const Placement& placement) {
    const Piece piece = pieceOf(rules, placement);
    mode.goal = {.kind = Goal::Kind::Pattern};
    mode.start.pattern = rules.emptyWell();
    mode.start.pattern->settle(rules.shapeOf(piece), piece.box, piece.colour);
    return mode;
}

Assessment assess(const Exercise& exercise, const Game& game, const GameEvent& firstLock,
                  const FinesseCounter& finesse) {
    if (exercise.check == Exercise::Check::Coach) {
        const std::optional<Move> move =
            moveOfLock(game.rules(), positionAtStart(game.rules(), exercise.mode.start), firstLock);
        return move ? assessMove(exercise, *move) : Assessment{false, "drill.missed"};
    }
    if (game.ending() != Ending::GoalReached) {
        const Goal::Kind goal = exercise.mode.goal.kind;
        return {false, goal == Goal::Kind::Pattern ? "drill.off_target"
                       : goal == Goal::Kind::Combo ? "drill.combo_broken"
                                                   : "drill.missed"};
    }
    return exercise.check == Exercise::Check::Finesse && finesse.advice() ? Assessment{false, "drill.too_many_keys"}
                                                                          : Assessment{true, "drill.right"};
}

} // namespace deepwell::inline bot
