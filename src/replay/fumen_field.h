#pragma once

// What the reader and the writer of fumen share.

#include "replay/fumen.h"

#include <array>

namespace deepwell::inline replay::fumen {

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The letter of each cell, indexed by fumen's code for it.
constexpr std::string_view cellLetters = ".ILOZTJS#";
/// Maps fumen's number for a rotation to our state. The list is its own inverse, so it also maps the other way.
constexpr std::array states{2, 1, 0, 3};

// These are the flags of a page. The first two say what happens to the field after the page's piece has locked.
constexpr int riseFlag = 1;
constexpr int mirrorFlag = 2;
constexpr int standardColoursFlag = 4;
constexpr int commentFlag = 8;
constexpr int noLockFlag = 16;

/// A field has the visible rows, and under them one row of waiting garbage.
constexpr int cellCount = fumenWidth * (fumenHeight + 1);
/// A field holds the code of each cell, row by row from the top left.
using Field = std::array<int, cellCount>;

constexpr int indexOf(Point cell) {
    return (fumenHeight - 1 - cell.y) * fumenWidth + cell.x;
}

constexpr Point cellAt(int index) {
    return {index % fumenWidth, fumenHeight - 1 - index / fumenWidth};
}

constexpr bool inField(Point cell) {
    return cell.x >= 0 && cell.x < fumenWidth && cell.y >= 0 && cell.y < fumenHeight;
}

/// The sorted cells of the piece with this code, 1 to 7, whose anchor is at `anchor`.
std::vector<Point> cellsOf(int code, int state, Point anchor);

} // namespace deepwell::inline replay::fumen
