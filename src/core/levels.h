#pragma once

#include "core/scoring.h"

namespace deepwell::inline core {

/// The level after a lock that cleared these `rows`. The tally has counted that lock, but still has the old level.
int levelAfterLock(const Rules& rules, const Tally& tally, int rows);
/// The level after a piece has entered, other than the game's first.
int levelAfterSpawn(const Rules& rules, int level);

/// Returns the number of the section that a level is in, from 0. Without sections, each level counts as a section.
int sectionOf(const Rules& rules, int level);
/// The level at which the section of this level ends.
int sectionEnd(const Rules& rules, int level);

} // namespace deepwell::inline core
