#include "replay/fumen_field.h"
#include "text/input_error.h"
#include "text/words.h"

#include <algorithm>
#include <fmt/format.h>

namespace deepwell::inline replay {
namespace fumen {
namespace {

void appendNumber(std::string& data, int value, int length) {
    for (; length > 0; --length, value /= 64) {
        data += digits[value % 64];
    }
}

Field fieldOf(const std::vector<std::string>& rows) {
    const int count = static_cast<int>(rows.size());
    if (count > fumenHeight) {
        throw InputError({"fault.fumen.too_tall", {count, fumenHeight}});
    }
    Field field{};
    for (int row = 0; row < count; ++row) {
        const std::string letters = upperCase(rows[row]);
        if (letters.size() != fumenWidth || letters.find_first_not_of(cellLetters) != std::string::npos) {
            throw InputError({"fault.fumen.row", {row + 1, fumenWidth, cellLetters}});
        }
        for (int x = 0; x < fumenWidth; ++x) {
            field[indexOf({x, count - 1 - row})] = static_cast<int>(cellLetters.find(letters[x]));
        }
    }
    return field;
}

void appendField(std::string& data, const Field& field) {
    for (int index = 0; index < cellCount;) {
        int length = 1;
        while (index + length < cellCount && field[index + length] == field[index]) {
            ++length;
        }
        appendNumber(data, (field[index] + 8) * cellCount + length - 1, 2);
        index += length;
    }
    if (field == Field{}) {
        appendNumber(data, 0, 1); // An unchanged field is followed by a count of further such pages.
    }
}

void appendComment(std::string& data, std::string_view comment) {
    std::string escaped;
    for (const char letter : comment) {
        escaped +=
            letter >= 'A' && letter <= 'Z' ? std::string{letter} : fmt::format("%{:02X}", static_cast<int>(letter));
    }
    appendNumber(data, static_cast<int>(escaped.size()), 2);
    escaped.resize((escaped.size() + 3) / 4 * 4, ' ');
    for (std::size_t start = 0; start < escaped.size(); start += 4) {
        int group = 0;
        for (std::size_t index = start + 4; index-- > start;) {
            group = 96 * group + escaped[index] - ' ';
        }
        appendNumber(data, group, 5);
    }
}

/// Returns the part of a page's action number that encodes its piece, or 0 if the piece can't be encoded.
int placementOf(const FumenPiece& piece) {
    const std::size_t code = cellLetters.find(piece.letter);
    if (code < 1 || code > 7 || !std::ranges::all_of(piece.cells, inField)) {
        return 0;
    }
    // A ruleset may number its states differently, so the cells decide.
    for (int turns = 0; turns < 4; ++turns) {
        const int state = (piece.state + turns) % 4;
        const Point anchor = piece.cells.front() - cellsOf(static_cast<int>(code), state, {}).front();
        if (cellsOf(static_cast<int>(code), state, anchor) == piece.cells) {
            return static_cast<int>(code) + 8 * (states[state] + 4 * indexOf(anchor));
        }
    }
    return 0;
}

} // namespace
} // namespace fumen

std::string encodeFumen(const std::vector<std::string>& rows, const std::optional<FumenPiece>& piece,
                        std::string_view comment) {
    const int flags = fumen::standardColoursFlag + (comment.empty() ? 0 : fumen::commentFlag);
    std::string text = "v115@";
    fumen::appendField(text, fumen::fieldOf(rows));
    fumen::appendNumber(text, (piece ? fumen::placementOf(*piece) : 0) + 32 * fumen::cellCount * flags, 3);
    if (!comment.empty()) {
        fumen::appendComment(text, comment);
    }
    // The format breaks its lines with question marks.
    constexpr std::size_t lineLength = 47;
    for (std::size_t at = lineLength; at < text.size(); at += lineLength + 1) {
        text.insert(at, 1, '?');
    }
    return text;
}

} // namespace deepwell::inline replay
