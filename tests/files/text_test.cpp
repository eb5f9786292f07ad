#include "support/scratch_folder.h"
#include "text/unicode.h"
#include "text/words.h"

namespace deepwell {
namespace {

using namespace std::string_literals;

TEST(DecodeText, ReadsWhatNotepadSaves) {
    const std::string expected = "a井😀\n";
    EXPECT_EQ(decodeText("\xEF\xBB\xBF"
                         "a井😀\r\n"),
              expected);
    EXPECT_EQ(decodeText("\xFF\xFE"
                         "a\0\x95\x4E\x3D\xD8\x00\xDE\r\0\n\0"s),
              expected);
    EXPECT_EQ(decodeText("\xFE\xFF\0a\x4E\x95\xD8\x3D\xDE\x00\0\r"s), expected);
}

TEST(Unicode, ReplacesBadBytesWhereverTheyStand) {
    EXPECT_EQ(withBadBytesReplaced("a\xE9 \xE4\xBA"), "a\uFFFD \uFFFD");
    EXPECT_EQ(printable("\xE4\xBA", 9), "\uFFFD\uFFFD");
    EXPECT_EQ(utf8FromUtf16(u"a\xD83D"), "a\uFFFD");
}

TEST(Unicode, FoldsTheLetterCaseOfAnyScript) {
    EXPECT_EQ(folded("Ёлка ΣΟΦΌΣ Ǆ Ա 井😀"), folded("ёЛКА σοφός ǆ ա 井😀"));
    EXPECT_NE(folded("é"), folded("e"));
}

TEST(Suggestion, OffersOnlyANearWord) {
    EXPECT_EQ(inEnglish(suggestion("widht", {"height", "width"})), "; did you mean \"width\"?");
    EXPECT_TRUE(suggestion("banana", {"height", "width"}).empty());
}

} // namespace
} // namespace deepwell
