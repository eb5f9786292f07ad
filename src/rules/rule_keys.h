#pragma once

#include "core/rules.h"
#include "files/field.h"
#include <string>
#include <vector>

namespace deepwell {

/// Every key of a ruleset file that decides play, apart from the pieces, with its range.
std::vector<Field> ruleKeys(Rules& rules);

/// `das`, `arr`, `soft_drop` and `drop_guard`.
std::vector<Field> handlingKeys(Handling& handling);

/// In the order of Difficulty.
std::vector<std::string> difficultyNames();

} // namespace deepwell
