#include "files/toml_lines.h"
#include "support/scratch_folder.h"
#include "text/words.h"

namespace deepwell {
namespace {

using namespace std::string_literals;

TEST(Toml, NamesTheLineOfAnotherEncodingButForgivesItInAComment) {
    for (const std::string& bad : {"\xC9\xEE"s, "\xE9"s, "\xC0\x80"s, "\xED\xA0\x80"s}) {
        for (const std::string& line : {bad, "b = '" + bad + "'"}) {
            EXPECT_THAT(refusalOf([&] { parseToml("a = 1\n" + line, "f.toml"); }),
                        AllOf(HasSubstr("f.toml:2: "), HasSubstr("this is not UTF-8 text; save the file as UTF-8")));
        }
        EXPECT_EQ(parseToml("a = 1 # " + bad, "f").spelled(), "{ a = 1 }");
    }
}

TEST(Toml, ExplainsEachCommonSlipInOurOwnWords) {
    for (const auto& [text, fault] : {std::pair("grid = yes", "f:1: grid: expected one number, true, false, or text"),
                                      {"das = 90ms", "f:1: das: expected one number"},
                                      {"text = #00FF00", "f:1: text: a # starts a comment; put a colour in quotes"},
                                      {"das =", "f:1: das: expected one number"},
                                      {"skin = “reef”", "f:1: skin: expected straight quotes"},
                                      {"skin = \"reef", "f:1: skin: the text has no closing quote"},
                                      {R"(name = "C:\Users")", "f:1: name: write a backslash twice"},
                                      {"a = 1\na = 2", "f:2: a: this is in the file twice"},
                                      {"a\u00A0= 1", "no-break or full-width space"},
                                      {"a = [1 2]", "f:1: a list that ends here"},
                                      {"[keys", "f:1: [keys: expected a heading"},
                                      {"das: 90", "f:1: das: 90: expected a line such as key = value"}}) {
        EXPECT_THAT(refusalOf([&, typed = text] { parseToml(typed, "f"); }), HasSubstr(fault));
    }
}

TEST(Toml, ReadByLineLosesOnlyTheWrongOne) {
    for (const char* wrong : {"grid = yes", "das = 90ms", "skin = “reef”", "a = 2", "# \xC9\xEE", "x = '\xC9\xEE'",
                              "x = [1, 2", "x = \"open", R"(x = """)", "just words", "x = [1,\n2 3,\n4]", "= 1"}) {
        const auto [table, faults] = parseTomlByLine("a = 1\n"s + wrong + "\nb = [2,\n3]\n[t]\nc = 4\n", "f");
        EXPECT_EQ(table.spelled(), "{ a = 1, b = [2, 3], t = { c = 4 } }") << wrong;
        EXPECT_THAT(inEnglish(faults), ElementsAre(testing::ContainsRegex("^f:[23]: "))) << wrong;
    }
}

TEST(Toml, ReadByLineKeepsTheLinesUnderABrokenOrRepeatedHeading) {
    const auto [table, faults] = parseTomlByLine("t.a = 1\n[t]\nb = 2\n[u\nb = 3", "f");
    EXPECT_EQ(table.spelled(), "{ t = { a = 1, b = 2 }, u = { b = 3 } }");
    EXPECT_EQ(table.find("u")->find("b")->place.text(), "f:5");
    EXPECT_THAT(inEnglish(faults), ElementsAre(HasSubstr("f:4: ")));
}

TEST(Toml, ReadByLineRefusesALongFileOfAnotherKind) {
    EXPECT_THAT(refusalOf([] { parseTomlByLine(joined(std::vector(1001, "a b"s), "\n"), "f"); }), HasSubstr("1000"));
}

TEST(Toml, KeepsTheFileOrderAndEachPlace) {
    const TomlValue table = parseToml("z = 1\n\na = [true, 'x', 1.5]", "f");
    EXPECT_EQ(table.spelled(), "{ z = 1, a = [true, \"x\", 1.5] }");
    EXPECT_EQ(table.find("a")->place.text(), "f:3");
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

} // namespace
} // namespace deepwell
