#pragma once

#include "storage/sqlite.h"

#include <cstdint>

namespace deepwell {

struct Salvaged {
    std::int64_t games = 0;
    std::int64_t withoutReplay = 0;
};

/// Copies every game that can still be read in a `damaged` database. A game whose replay is lost keeps its result.
/// Throws SqlError if `damaged` is busy, or `into` can't be written.
Salvaged salvageGames(const Path& damaged, SqlConnection& into);

/// SQLite reads nothing of a file whose first page, with the header and the schema, is bad. But that page is alike in
/// all our databases, so a `sound` one can lend it. Throws std::runtime_error.
void replaceFirstPage(const Path& file, const Path& sound);

} // namespace deepwell
