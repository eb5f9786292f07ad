#pragma once

#include "cli/console.h"

namespace deepwell {

struct RulesOptions {
    /// Empty lists them all.
    std::string ruleset;
    bool json = false;
};

void runRules(const RulesOptions& options, const Console& console);

} // namespace deepwell
