#pragma once

#include "cli/game_options.h"

#include <string>
#include <vector>

namespace deepwell::inline cli {

struct MatchCommandOptions {
    GameOptions game;
    std::vector<int> levels{3, 3};
    /// The speed of each player, or one for all. If there is none, each has the speed of its level.
    std::vector<double> piecesPerSecond;
    int games = 1;
    std::string record;
    bool json = false;
};

void runMatch(const MatchCommandOptions& options, const Console& console);

} // namespace deepwell::inline cli
