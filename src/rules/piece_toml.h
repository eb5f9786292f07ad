#pragma once

// Pieces as a ruleset file draws them.

#include "core/rules.h"
#include "files/toml_value.h"

#include <string>
#include <vector>

namespace deepwell {

/// Reads the `pieces` table. Throws InputError.
std::vector<PieceKind> piecesFromToml(const TomlValue& table);
std::string piecesToToml(const std::vector<PieceKind>& pieces);

} // namespace deepwell
