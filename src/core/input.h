#pragma once

#include "core/edits.h"
#include "core/types.h"

#include <variant>

namespace deepwell {

struct KeyChange {
    Action action;
    Edge edge;
};

/// Everything from outside that can change a game. With the setup, a list of these and their times decides it whole.
using Input = std::variant<KeyChange, Handling, Edit>;

} // namespace deepwell
