#include "files/toml_value.h"
#include "support/scratch_folder.h"
#include "text/unicode.h"
#include "text/words.h"

namespace deepwell {
namespace {

using namespace std::string_literals;

TEST(DecodeText, ReadsWhatNotepadSaves) {
    const std::string expected = "a井😀\n";
    EXPECT_EQ(decodeText("\xEF\xBB\xBF"
                         "a井😀\r\n",
                         "f"),
              expected);
    EXPECT_EQ(decodeText("\xFF\xFE"
                         "a\0\x95\x4E\x3D\xD8\x00\xDE\r\0\n\0"s,
                         "f"),
              expected);
    EXPECT_EQ(decodeText("\xFE\xFF\0a\x4E\x95\xD8\x3D\xDE\x00\0\r"s, "f"), expected);
}

TEST(DecodeText, NamesTheLineOfAnotherEncoding) {
    for (const std::string& bad : {"\xC9\xEE"s, "\xE9"s, "\xC0\x80"s, "\xED\xA0\x80"s, "\0"s}) {
        EXPECT_EQ(refusalOf([&] { decodeText("ok\n" + bad, "f.toml"); }),
                  "f.toml:2: this is not UTF-8 text; save the file as UTF-8");
    }
}

TEST(Suggestion, OffersOnlyANearWord) {
    EXPECT_EQ(suggestion("widht", {"height", "width"}), "; did you mean \"width\"?");
    EXPECT_EQ(suggestion("banana", {"height", "width"}), "");
}

TEST(Toml, KeepsTheFileOrderAndEachPlace) {
    const TomlValue table = parseToml("z = 1\n\na = [true, 'x', 1.5]", "f");
    EXPECT_EQ(table.spelled(), "{ z = 1, a = [true, \"x\", 1.5] }");
    EXPECT_EQ(table.find("a")->place, "f:3");
    EXPECT_TRUE(table.find("a")->children[0].asFlag());
}

TEST(Toml, WritesAnyTextSoThatItReadsBack) {
    const std::string text = "\"\\\n\t井{0}";
    EXPECT_EQ(parseToml(tomlKey(text) + " = " + tomlString(text), "f").find(text)->text, text);
}

TEST(Toml, RefusesEndlessNestingWithoutCrashing) {
    std::string key = "a";
    for (int depth = 0; depth < 100'000; ++depth) {
        key += ".a";
    }
    EXPECT_THAT(refusalOf([&] { parseToml(key + " = 1", "f"); }), HasSubstr("too deeply"));
    EXPECT_THAT(refusalOf([&] { parseToml("a = " + std::string(9000, '['), "f"); }), HasSubstr("f:1"));
}

TEST(Disk, RefusesAMissingOrOversizedFileOrAFolder) {
    const ScratchFolder folder;
    EXPECT_THAT(refusalOf([&] { readFile(folder.path() / "gone", 9); }), HasSubstr("gone: cannot read it"));
    EXPECT_THAT(refusalOf([&] { readFile(folder.path(), 9); }), HasSubstr("cannot read it"));
    EXPECT_THAT(refusalOf([&] { readFile(folder.write("big", std::string(2049, 'x')), 2048); }),
                HasSubstr("limit of 2 KB"));
}

TEST(Disk, NeverSetsAFileAsideOverAnother) {
    const ScratchFolder folder;
    setAside(folder.write("f", "first"));
    setAside(folder.write("f", "second"));
    EXPECT_EQ(folder.read("f.damaged-1"), "first");
    EXPECT_EQ(folder.read("f.damaged-2"), "second");
}

} // namespace
} // namespace deepwell
