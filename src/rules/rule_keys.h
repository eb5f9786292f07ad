#pragma once

#include "core/rules.h"
#include "files/field.h"

namespace deepwell {

/// Every key of a ruleset file that decides play, apart from the pieces, with its range.
std::vector<Field> ruleKeys(Rules& rules);

/// `das`, `arr` and `soft_drop`.
std::vector<Field> handlingKeys(Handling& handling);

/// In the order of Difficulty.
std::vector<std::string> difficultyNames();

} // namespace deepwell
