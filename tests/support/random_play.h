#pragma once

#include "support/games.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace deepwell {

struct RandomStep {
    Millis wait;
    Action action;
    Edge edge;
};

/// Keys mashed at random. RapidCheck chooses only the seed and the length, which keeps it quick.
inline std::vector<RandomStep> randomSteps() {
    Random random(*rc::gen::arbitrary<std::uint64_t>(), Stream::Cosmetic);
    std::vector<RandomStep> steps(*rc::gen::inRange(1, 600));
    for (RandomStep& step : steps) {
        step = {Millis(random.below(3) == 0 ? 0 : random.below(200)), static_cast<Action>(random.below(actionCount)),
                static_cast<Edge>(random.below(2))};
    }
    return steps;
}

inline Handling randomHandling() {
    return {.repeatDelayMs = *rc::gen::element(0, 50, 167), .repeatIntervalMs = *rc::gen::element(0, 1, 33)};
}

} // namespace deepwell
