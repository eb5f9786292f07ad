#include "core/gravity.h"

#include <algorithm>

namespace deepwell::inline core {

namespace {

int gravityLevel(const Rules& rules, const Tally& tally) {
    return tally.level + (rules.heart ? rules.heartLevels : 0);
}

int tableGravity(const Rules& rules, const Tally& tally) {
    const auto next = std::ranges::upper_bound(rules.gravityTable, gravityLevel(rules, tally), {}, &GravityStep::level);
    return (next == rules.gravityTable.begin() ? next : next - 1)->gravity;
}

} // namespace

int frameGravity(const Rules& rules, const Tally& tally) {
    if (rules.gravity != Gravity::Fraction) {
        return rules.frames.clock.framesIn(rowTime(rules, tally));
    }
    return std::max(1, tableGravity(rules, tally) * 100 /
                           rules.difficultyPercents[static_cast<std::size_t>(rules.difficulty)]);
}

std::int64_t speedOf(const Rules& rules, const Tally& tally) {
    return rules.startSpeed + tally.score / 10;
}

Micros rowTime(const Rules& rules, const Tally& tally) {
    const auto atDifficulty = [&rules](Micros time) {
        return time * rules.difficultyPercents[static_cast<std::size_t>(rules.difficulty)] / 100;
    };
    constexpr FrameClock sixtyASecond{600'000};
    const FrameClock clock = rules.hasFrameClock() ? rules.frames.clock : sixtyASecond;
    const int level = gravityLevel(rules, tally);
    Micros time = atDifficulty(rules.fallTimes.front());
    switch (rules.gravity) {
    case Gravity::Score:
        time = atDifficulty(Millis(std::max<std::int64_t>(1, 50000 / (3 * speedOf(rules, tally) - 200))));
        break;
    case Gravity::List:
        time =
            atDifficulty(rules.fallTimes[std::min<std::size_t>(level - rules.firstLevel, rules.fallTimes.size() - 1)]);
        break;
    case Gravity::Harmonic:
        time /= 1 + level;
        break;
    case Gravity::Geometric:
        for (int below = rules.firstLevel; below < level && time > rules.shortestFall; ++below) {
            time = time * 9 / 10;
        }
        break;
    case Gravity::Frames:
        time = atDifficulty(clock.lengthOf(tableGravity(rules, tally)));
        break;
    case Gravity::Fraction:
        time = atDifficulty(clock.lengthOf(wholeRow) / tableGravity(rules, tally));
        break;
    }
    return std::max(time, rules.shortestFall);
}

} // namespace deepwell::inline core
