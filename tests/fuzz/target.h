#pragma once

#include "text/input_error.h"

#include <cstdlib>
#include <string_view>

namespace deepwell {

/// Each target defines this. It may throw InputError, and nothing else.
void tryInput(std::string_view input);

/// Stops the fuzzer, which keeps the input.
inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

} // namespace deepwell
