#pragma once

#include "storage/draft.h"

#include <cstdint>
#include <functional>
#include <optional>

namespace deepwell::inline storage {

/// A callback that is told how many games have been read and how many are expected, which is 0 if that is unknown. It
/// may throw to stop the salvage.
using SalvageProgress = std::function<void(std::int64_t read, std::int64_t expected)>;

/// Throws InputError if a stop has been requested.
void throwIfStopped(const std::stop_token& stop);

/// Whether `other` is lost or damaged and `replay`, a copy of the same game, should take its place.
bool isBetterReplay(std::string_view replay, std::string_view other);

/// While the result lives, no other window can save a game that a copy would miss. Throws SqlError if one is saving.
std::optional<SqlConnection> lockAgainstSaves(const Path& damaged);

/// Copies the games that can still be read in a `damaged` database and that `into` lacks, or has at an earlier stage
/// or with a damaged replay, and deletes those that the player had deleted. A game whose replay is lost keeps its
/// result. Returns how many games could be read, copied or not. Throws SqlError if `damaged` is busy, or `into` can't
/// be written.
std::int64_t salvageGames(const Path& damaged, SqlConnection& into, const SalvageProgress& onProgress);

/// Salvages a copy of the file that has been given a new first page. Throws SqlError or InputError.
void salvageWithNewFirstPage(const Path& damaged, Draft& into, const SalvageProgress& onProgress);

/// Copies what can be read in a damaged backup, with a new first page if need be. Throws SqlError or InputError.
void salvageBackup(const Path& backup, Draft& into, const SalvageProgress& onProgress);

} // namespace deepwell::inline storage
