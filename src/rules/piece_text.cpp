#include "rules/piece_text.h"

#include "files/field.h"
#include "files/words.h"

#include <fmt/core.h>

#include <algorithm>

namespace deepwell {
namespace {

void readDrawing(const TomlValue& value, PieceKind& kind) {
    std::vector<std::string_view> rows = split(trimmed(value.asText()), '\n');
    std::ranges::transform(rows, rows.begin(), trimmed);
    const int size = static_cast<int>(rows.size());
    std::vector<Point> cells;
    for (int row = 0; row < size; ++row) {
        if (size > maxBoxSize || std::ssize(rows[row]) != size ||
            rows[row].find_first_not_of(".#") != std::string::npos) {
            value.fail(fmt::format("expected a square of . and # up to {0}x{0}, but row {1} of {2} breaks it",
                                   maxBoxSize, row + 1, size));
        }
        for (int x = 0; x < size; ++x) {
            if (rows[row][x] == '#') {
                cells.push_back({x, size - 1 - row});
            }
        }
    }
    if (cells.empty()) {
        value.fail("expected at least one #");
    }
    kind.boxSize = size;
    kind.states = {Shape(cells)};
    while (kind.states.size() < 4) {
        kind.states.push_back(kind.states.back().turnedClockwise(size));
    }
}

PieceKind readPiece(const TomlValue& table, int index) {
    if (table.key.size() != 1 || table.key == "#" || table.key == "." || table.key == "/" || table.key == ":") {
        table.fail("expected one letter or digit as the piece's name");
    }
    PieceKind kind{.letter = upperCase(table.key).front()};
    int colour = index % pieceColourCount + 1;
    readFields(table, {integerField("colour", colour, 1, pieceColourCount),
                       {"shape", [&kind](const TomlValue& value) { readDrawing(value, kind); }}});
    if (kind.states.empty()) {
        table.fail("the piece needs a shape");
    }
    kind.colour = static_cast<Colour>(colour);
    return kind;
}

std::string drawingOf(const Shape& shape, int boxSize) {
    std::vector<std::string> rows(boxSize, std::string(boxSize, '.'));
    for (const Point cell : shape.cells()) {
        rows[boxSize - 1 - cell.y][cell.x] = '#';
    }
    return joined(rows, "\n");
}

} // namespace

std::vector<PieceKind> piecesFromToml(const TomlValue& table) {
    const std::vector<TomlValue>& entries = table.asTable();
    if (entries.empty() || entries.size() > maxPieceKinds) {
        table.fail(fmt::format("expected 1 to {} pieces, found {}", maxPieceKinds, entries.size()));
    }
    std::vector<PieceKind> pieces;
    for (const TomlValue& entry : entries) {
        PieceKind kind = readPiece(entry, static_cast<int>(pieces.size()));
        if (std::ranges::find(pieces, kind.letter, &PieceKind::letter) != pieces.end()) {
            entry.fail("another piece has this letter already");
        }
        pieces.push_back(std::move(kind));
    }
    return pieces;
}

std::string piecesToToml(const std::vector<PieceKind>& pieces) {
    std::string text;
    for (const PieceKind& kind : pieces) {
        text += fmt::format("\n[pieces.{}]\ncolour = {}\nshape = \"\"\"\n{}\"\"\"\n", tomlKey({&kind.letter, 1}),
                            kind.colour, drawingOf(kind.states.front(), kind.boxSize));
    }
    return text;
}

} // namespace deepwell
