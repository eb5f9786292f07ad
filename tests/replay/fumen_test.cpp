#include "replay/fumen.h"
#include "replay/fumen_position.h"
#include "support/random_play.h"
#include "support/scratch_folder.h"

namespace deepwell {
namespace {

std::string faultInFumen(const std::string& text) {
    return refusalOf([&] { return decodeFumen(text); });
}

TEST(Fumen, DecodesPagesPiecesAndCommentsFromALink) {
    const std::vector<FumenPage> pages = decodeFumen("https://example.org/?v115@bhF8NexRY?DAlH5AA vhAAAA&lang=en");
    ASSERT_EQ(pages.size(), 2U);
    EXPECT_THAT(pages[0].rows, ElementsAre("######...."));
    EXPECT_EQ(pages[0].piece->cells, (Cells{{6, 0}, {7, 0}, {8, 0}, {9, 0}}));
    EXPECT_THAT(pages[1].rows, IsEmpty());
    EXPECT_EQ(pages[1].comment, "é");
    EXPECT_EQ(encodeFumen({}), "v115@vhAAgH");
}

TEST(Fumen, SaysWhereAStringBrokeAndLimitsItsPages) {
    EXPECT_THAT(faultInFumen("hello"), HasSubstr("v115@"));
    EXPECT_THAT(faultInFumen("v115@vhAA*H"), AllOf(HasSubstr("page 1"), HasSubstr("character 10")));
    EXPECT_THAT(faultInFumen("v115@vhAAgHvh"), HasSubstr("page 2"));
    std::string endless = "v115@";
    for (std::size_t page = 0; page <= maxFumenPages; ++page) {
        endless += "vhAAAA";
    }
    EXPECT_THAT(faultInFumen(endless), HasSubstr("2000"));
}

RC_GTEST_PROP(Fumen, AnyPositionSurvivesCopyAndPaste, ()) {
    Game game = start({.rules = "modern", .seed = *rc::gen::arbitrary<std::uint64_t>()});
    for (const RandomStep& step : randomSteps()) {
        if (game.well().stackHeight() < 12) {
            game.apply(step.action, step.edge);
        }
    }
    const SetBoard pasted = positionFrom(decodeFumen(fumenOf(game)).at(0), game.rules());
    RC_ASSERT(pasted.board == game.well());
    RC_ASSERT(game.rules().cellsOf(pasted.piece.value()) == cellsInPlay(game));
}

RC_GTEST_PROP(Fumen, AnyDamageIsRefusedOrReadAsOtherPages, ()) {
    std::string text = "v115@bhF8NexRYDAlH5AAvhAAAA";
    text[*rc::gen::inRange<std::size_t>(0, text.size())] = *rc::gen::arbitrary<char>();
    const std::string fault = faultInFumen(text);
    RC_ASSERT(fault == "(accepted)" || fault.starts_with("fumen"));
}

} // namespace
} // namespace deepwell
