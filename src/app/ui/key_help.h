#pragma once

#include "app/context.h"
#include "app/ui/panels.h"

namespace deepwell {

/// What is printed on the key, in the player's layout and language.
std::string keyLabel(const Context& context, Key key);

/// The keys that this game uses.
Panel keyHelpPanel(const Context& context, const Game& game);
/// The track's name and the keys for sound.
Panel musicPanel(const Context& context);

std::string trackTitle(const Context& context);

} // namespace deepwell
