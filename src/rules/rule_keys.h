#pragma once

#include "core/rules.h"
#include "files/field.h"

#include <string>
#include <string_view>
#include <vector>

namespace deepwell {

/// Every key of a ruleset file that decides play, apart from the pieces, with its range.
std::vector<Field> ruleKeys(Rules& rules);

/// A key that does nothing under the value of another.
struct IdleKey {
    std::string_view key;
    std::string_view because;
};

/// Those that these rules set to anything but the default.
std::vector<IdleKey> idleKeysOf(const Rules& rules);

/// `das`, `arr`, `soft_drop` and `drop_guard`.
std::vector<Field> handlingKeys(Handling& handling);

/// In the order of Difficulty.
std::vector<std::string> difficultyNames();

} // namespace deepwell
