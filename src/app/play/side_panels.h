#pragma once

#include "app/services/strings.h"
#include "app/ui/panels.h"
#include "core/game.h"
#include "rules/ruleset.h"

namespace deepwell {

// The panels refer to their arguments, and are for drawing at once.

/// The figures that matter in the game's mode, in LCD digits.
Panel figuresPanel(const Strings& strings, const Game& game, std::optional<std::int64_t> record);
Panel pacePanel(const Strings& strings, const Game& game);
Panel holdPanel(const Strings& strings, const Ruleset& ruleset, const Game& game);
Panel nextPanel(const Strings& strings, const Ruleset& ruleset, const Game& game);

} // namespace deepwell
