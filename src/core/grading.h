#pragma once

#include "core/scoring.h"

#include <array>
#include <span>
#include <string_view>

namespace deepwell::inline core {

/// The clock that grades go by. It counts 60 frames as a second, whatever the true rate of the frames.
Millis gradeClockAt(const Rules& rules, Millis now);

/// The first grade that this score has yet to earn, or null if there is none.
const Grade* nextGrade(const Rules& rules, std::int64_t score);

/// Follows one game's levels, for the times of its sections and for the top grade.
class Grading {
public:
    /// Call when the level has risen from `before`.
    void onLevel(const Rules& rules, int before, const Tally& tally, Millis now);

    [[nodiscard]] bool hasTopGrade(const Rules& rules) const {
        return !rules.topGradeChecks.empty() && checksPassed_ == std::ssize(rules.topGradeChecks);
    }
    /// Returns the name of the highest grade earned so far. It is empty if the rules have no grades.
    [[nodiscard]] std::string_view grade(const Rules& rules, std::int64_t score) const;
    /// How long each of the first ten sections took on the grade clock, as far as they are finished.
    [[nodiscard]] std::span<const Millis> sectionTimes() const { return std::span(sectionTimes_).first(sections_); }

    bool operator==(const Grading&) const = default;

private:
    int checksPassed_ = 0;
    int sections_ = 0;
    Millis sectionStart_{};
    std::array<Millis, 10> sectionTimes_{};
};

} // namespace deepwell::inline core
