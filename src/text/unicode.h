#pragma once

#include <string>
#include <string_view>

namespace deepwell {

constexpr char32_t replacementCharacter = 0xFFFD;

/// Removes the first character from UTF-8 text that is not empty. A bad byte gives the replacement character.
char32_t takeCharacter(std::string_view& text);
void appendCharacter(std::string& text, char32_t character);

/// A surrogate without its partner gives the replacement character.
std::string utf8FromUtf16(std::u16string_view units);

/// UTF-8 with plain line ends, from a file as editors save it: with a byte order mark, CRLF, or in UTF-16.
/// Throws InputError, naming `source`, for any other encoding.
std::string decodeText(std::string_view bytes, std::string_view source);

} // namespace deepwell
