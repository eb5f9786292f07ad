#pragma once

#include "storage/sqlite.h"

#include <cstdint>

namespace deepwell {

/// Copies every game that can still be read in a `damaged` database, and returns how many that was. A game whose replay
/// is lost keeps its result. Throws SqlError if `damaged` is busy, or `into` can't be written.
std::int64_t salvageGames(const Path& damaged, SqlConnection& into);

} // namespace deepwell
