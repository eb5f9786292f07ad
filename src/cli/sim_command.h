#pragma once

#include "cli/console.h"
#include "core/mode.h"
#include "rules/catalogue.h"
#include <string>
#include <vector>

namespace deepwell {

struct SimOptions {
    std::string rules{defaultRulesetId};
    std::string mode{modes.front().id};
    std::string seed = "0";
    std::string queue;
    std::string board;
    std::string piece;
    std::string record;
    std::vector<std::string> overrides;
    std::vector<std::string> moves;
    bool json = false;
};

void runSim(const SimOptions& options, const Console& console);

} // namespace deepwell
