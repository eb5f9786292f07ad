#include "core/scoring.h"

#include "core/levels.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline core {
namespace {

std::int64_t linePointsFor(const Rules& rules, int rows) {
    // A clear longer than the list earns as much a row as the list's last entry.
    const int listed = std::min(rows, static_cast<int>(rules.linePoints.size()));
    return rows == 0 ? 0 : std::int64_t{rules.linePoints[listed - 1]} * rows / listed;
}

std::int64_t modernPointsFor(const Rules& rules, const Clear& clear) {
    constexpr std::array miniPoints{100, 200, 400, 400, 400};
    constexpr std::array spinPoints{400, 800, 1200, 1600, 1600};
    constexpr std::array perfectPoints{0, 800, 1200, 1800, 2000};
    const int rows = std::min(clear.rows, 4);
    const std::int64_t points = clear.spin == Spin::None   ? linePointsFor(rules, clear.rows)
                                : clear.spin == Spin::Mini ? miniPoints[rows]
                                                           : spinPoints[rows];
    const int perfectExtra = clear.backToBack && rows == 4 ? 3200 : perfectPoints[rows];
    return (clear.backToBack ? points * 3 / 2 : points) + 50 * clear.combo + (clear.perfect ? perfectExtra : 0);
}

std::int64_t comboPointsFor(Tally& tally, const Clear& clear, int level, int pushes) {
    tally.comboFactor = clear.rows == 0 ? 1 : tally.comboFactor + 2 * clear.rows - 2;
    return std::int64_t{(level + clear.rows + 3) / 4 + pushes} * clear.rows * tally.comboFactor *
           (clear.perfect ? 4 : 1);
}

/// The tally has its lines counted already, and its level is still that from before the lock.
std::int64_t pointsFor(const Rules& rules, Tally& tally, const Clear& clear, int pushes) {
    const auto timesLevel = [&](int level) {
        return linePointsFor(rules, clear.rows) * (level + 1) + std::max(0, pushes - 1);
    };
    switch (rules.scoring) {
    case Scoring::Lines:
        return linePointsFor(rules, clear.rows);
    case Scoring::Modern:
        return modernPointsFor(rules, clear) * (tally.level - rules.firstLevel + 1);
    case Scoring::TimesNewLevel:
        return timesLevel(levelAfterLock(rules, tally, clear.rows));
    case Scoring::TimesOldLevel:
        return timesLevel(tally.level);
    case Scoring::Combo:
        return comboPointsFor(tally, clear, tally.level, pushes);
    case Scoring::None:
        break;
    }
    return 0;
}

void addPoints(const Rules& rules, Tally& tally, std::int64_t points) {
    tally.score = std::min(tally.score + points, rules.maxScore > 0 ? rules.maxScore : INT64_MAX);
}

/// An index past the end of an attack table gives its last entry.
int itemOrLast(const std::vector<int>& list, int index) {
    return list[std::min<std::size_t>(index, list.size() - 1)];
}

int withCombo(const AttackRules& attack, int rows, int combo) {
    if (attack.comboStyle == ComboAttack::Table) {
        return rows + itemOrLast(attack.combos, combo);
    }
    // Even clears that are worth nothing send ln(1 + 1.25 combo) rows, which reaches each whole number at these combos.
    constexpr std::array leastCombos{2, 6, 16, 43};
    const auto least = std::ranges::upper_bound(leastCombos, combo) - leastCombos.begin();
    return std::max(rows * (4 + combo) / 4, static_cast<int>(least));
}

} // namespace

int attackOf(const Rules& rules, const Clear& clear) {
    const AttackRules& attack = rules.attack;
    if (clear.rows == 0) {
        return 0;
    }
    if (rules.scoring != Scoring::Modern) {
        return itemOrLast(attack.lines, clear.rows - 1);
    }
    const std::vector<int>& table = clear.spin == Spin::None   ? attack.lines
                                    : clear.spin == Spin::Mini ? attack.minis
                                                               : attack.spins;
    const int rows =
        withCombo(attack, itemOrLast(table, clear.rows - 1) + (clear.backToBack ? attack.backToBack : 0), clear.combo);
    return clear.perfect ? attack.perfect + (attack.perfectAdds ? rows : 0) : rows;
}

Clear withStreaks(Clear clear, int& clearStreak, bool& lastClearDifficult) {
    if (clear.rows == 0) {
        clearStreak = 0;
        return clear;
    }
    const bool difficult = clear.rows >= 4 || clear.spin != Spin::None;
    clear.backToBack = std::exchange(lastClearDifficult, difficult) && difficult;
    clear.combo = clearStreak++;
    return clear;
}

Clear countLock(const Rules& rules, Tally& tally, Clear clear, int pushes) {
    clear = withStreaks(clear, tally.clearStreak, tally.lastClearDifficult);
    tally.attack += attackOf(rules, clear);
    ++tally.pieces;
    tally.lines += clear.rows;
    tally.linesInFours += clear.rows >= 4 ? clear.rows : 0;
    tally.burn = clear.rows >= 4 ? 0 : tally.burn + clear.rows;
    addPoints(rules, tally, pointsFor(rules, tally, clear, pushes));
    tally.level = levelAfterLock(rules, tally, clear.rows);
    return clear;
}

void countSoftDrop(const Rules& rules, Tally& tally, int rows) {
    addPoints(rules, tally, rules.scoring == Scoring::Modern ? rows : 0);
}

void countHardDrop(const Rules& rules, Tally& tally, int rows) {
    addPoints(rules, tally, rules.scoring == Scoring::Modern ? 2 * rows : 0);
}

} // namespace deepwell::inline core
