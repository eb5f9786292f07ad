#include "text/unicode.h"

#include "text/input_error.h"

#include <array>
#include <bit>
#include <cstdint>
#include <fmt/core.h>

namespace deepwell {
namespace {

bool isSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

std::string fromUtf16Bytes(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto first = static_cast<std::uint8_t>(bytes[at]);
        const auto second = static_cast<std::uint8_t>(bytes[at + 1]);
        units += static_cast<char16_t>(bigEndian ? first << 8 | second : second << 8 | first);
    }
    return utf8FromUtf16(units);
}

std::string withoutByteOrderMark(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return fromUtf16Bytes(bytes.substr(2), bytes.front() == '\xFE');
    }
    return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

} // namespace

char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4) {
        return replacementCharacter;
    }
    char32_t character = lead & (0x7FU >> length);
    for (int taken = 1; taken < length; ++taken) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) {
            return replacementCharacter;
        }
        character = character << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    constexpr std::array<char32_t, 5> smallestOfLength{0, 0, 0x80, 0x800, 0x10000};
    const bool valid = character >= smallestOfLength[length] && character <= 0x10FFFF && !isSurrogate(character);
    return valid ? character : replacementCharacter;
}

void appendCharacter(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int tail = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xFF80U >> tail | character >> (6 * tail));
    for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | (character >> shift & 0x3F));
    }
}

std::string utf8FromUtf16(std::u16string_view units) {
    std::string text;
    for (std::size_t at = 0; at < units.size(); ++at) {
        char32_t character = units[at];
        if ((character & 0xFC00) == 0xD800 && at + 1 < units.size() && (units[at + 1] & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (units[++at] & 0x3FF));
        }
        appendCharacter(text, isSurrogate(character) ? replacementCharacter : character);
    }
    return text;
}

std::string decodeText(std::string_view bytes, std::string_view source) {
    const std::string unmarked = withoutByteOrderMark(bytes);
    std::string text;
    int line = 1;
    for (std::string_view rest = unmarked; !rest.empty();) {
        char32_t character = takeCharacter(rest);
        if (character == replacementCharacter || character == 0) {
            throw InputError(fmt::format("{}:{}: this is not UTF-8 text; save the file as UTF-8", source, line));
        }
        if (character == '\r') {
            rest.remove_prefix(rest.starts_with('\n') ? 1 : 0);
            character = '\n';
        }
        line += character == '\n' ? 1 : 0;
        appendCharacter(text, character);
    }
    return text;
}

} // namespace deepwell
