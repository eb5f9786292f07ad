#pragma once

#include "text/input_error.h"
#include "text/words.h"

#include <cstdint>
#include <string>

namespace deepwell {

/// Reads `--seed` for both programs. Throws InputError.
inline std::uint64_t seedFromText(const std::string& text) {
    if (const auto seed = parseNumber<std::uint64_t>(text)) {
        return *seed;
    }
    throw InputError("--seed " + text + ": expected a whole number from 0 to " + std::to_string(UINT64_MAX));
}

} // namespace deepwell
