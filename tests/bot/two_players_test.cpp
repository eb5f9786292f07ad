#include "bot/teammate_input.h"
#include "replay/replay_file.h"
#include "replay/timeline.h"
#include "support/bot_games.h"

#include <gtest/gtest.h>

namespace deepwell {
namespace {

Recording forTwo(const std::string& rules, const Mode& mode) {
    const Ruleset plain = Catalogue(installFolder()).load(rules);
    const Ruleset ruleset = mode == togetherMode() ? widenedForTwo(plain) : plain;
    MatchSetup setup = GameChoice{ruleset, mode}.setup(1, 0);
    setup.countdown = 100ms;
    setup.roundsToWin = 2;
    return {ruleset, setup};
}

void expectSoughtAlike(const Recording& recording) {
    const Timeline timeline(decodeReplay(encodeReplay(recording.replay()), "two"));
    const Moment middle{timeline.end().time / 2};
    EXPECT_TRUE(outcomeOf(timeline.at(middle).match()) == Recording(timeline.replay(), middle).replay().outcome);
    EXPECT_TRUE(outcomeOf(timeline.at(timeline.end()).match()) == outcomeOf(recording.match()));
}

TEST(TheComputer, AtAHigherLevelWinsRoundAfterRoundOfAMatchThatReplays) {
    Recording recording = forTwo("modern", versusMode());
    BotInput weak(recording.ruleset().rules, BotStyle::atLevel(1, 1, 0), BotInput::Thinking::Blocking, 0);
    BotInput strong(recording.ruleset().rules, BotStyle::atLevel(3, 1, 1), BotInput::Thinking::Blocking, 1);
    playUntil({&weak, &strong}, recording, 1h);
    EXPECT_EQ(std::pair(recording.match().totals(0).wins, recording.match().totals(1).wins), std::pair(0, 2));
    expectSoughtAlike(recording);
}

TEST(TheComputer, SlipsDifferentlyInEachSeat) {
    EXPECT_NE(playedByBot({}, BotStyle::atLevel(1, 7, 0), 9).game().well(),
              playedByBot({}, BotStyle::atLevel(1, 7, 1), 9).game().well());
}

TEST(TwoTeammates, ClearRowsTogetherAtOnePace) {
    for (const char* rules : {"classic", "modern"}) {
        Recording recording = forTwo(rules, togetherMode());
        TeammateInput left(recording.ruleset().rules, 0);
        TeammateInput right(recording.ruleset().rules, 1);
        playUntil({&left, &right}, recording, 1h, 140);
        EXPECT_GE(recording.game().tally().lines, 33) << rules;
        EXPECT_NEAR(recording.game().player(0).piecesLocked, 70, 2) << rules;
        expectSoughtAlike(recording);
    }
}

} // namespace
} // namespace deepwell
