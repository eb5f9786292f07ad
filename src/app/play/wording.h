#pragma once

// Games and their results in words.

#include "app/services/strings.h"
#include "rules/game_choice.h"

namespace deepwell {

std::string nameOf(const Strings& strings, const Ruleset& ruleset);
std::string descriptionOf(const Strings& strings, const Ruleset& ruleset);
std::string nameOf(const Strings& strings, const Mode& mode);
/// Such as "Level 5" or "Hard".
std::string startLabel(const Strings& strings, const std::string& startName);
/// Such as "Modern · Sprint".
std::string nameOf(const Strings& strings, const GameChoice& choice);

/// A number, or a time to the millisecond.
std::string resultText(const Mode& mode, std::int64_t result);
std::string piecesPerSecond(const Tally& tally, Millis time);
std::string keysPerPiece(const Tally& tally);

} // namespace deepwell
