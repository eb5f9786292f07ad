#pragma once

// The part of a replay file that says what was played and by whom: its ruleset, setup and metadata.

#include "replay/bits.h"
#include "replay/replay.h"

namespace deepwell::inline replay {

void packSetup(BitWriter& out, const Replay& replay);

/// Reads what `packSetup` wrote, and leaves the setup's engine version as it is. Throws InputError.
void unpackSetup(BitReader& in, Replay& replay);
/// Reads the setup of format 1, which named a built-in mode instead of carrying it, and had room for two seats.
/// Throws InputError.
void unpackSetupOfFormat1(BitReader& in, Replay& replay);

} // namespace deepwell::inline replay
