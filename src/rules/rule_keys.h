#pragma once

#include "core/rules.h"
#include "files/field.h"

namespace deepwell {

/// Every key of a ruleset file that decides play, apart from the pieces, with its range.
std::vector<Field> ruleKeys(Rules& rules);

} // namespace deepwell
