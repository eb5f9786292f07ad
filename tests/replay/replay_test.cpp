#include "core/hasher.h"
#include "core/state_hash.h"
#include "replay/replay_file.h"
#include "replay/timeline.h"
#include "support/random_play.h"
#include "support/recordings.h"
#include "support/scratch_folder.h"

#include <ranges>

namespace deepwell {
namespace {

Input inputFor(const RandomStep& step, const Rules& rules) {
    switch (step.wait.count() % 40) {
    case 1:
        return Handling{.dasMs = 20, .arrMs = 0};
    case 2:
        return PaintCell{{1, 0}, greyCell};
    case 3:
        return Undo{};
    case 4:
        return SetQueue{{1, 0}};
    case 5:
        return SetBoard{rules.emptyWell(), Piece{.box = {0, 4}}};
    case 6:
        return Redo{};
    case 8:
        return SetPosition{{rules.emptyWell()}, {1, 0}, 1};
    default:
        return KeyChange{step.action, step.edge};
    }
}

RC_GTEST_PROP(AnyReplay, GivesTheSameHashAtTheEndAndAtAnyMomentSoughtTo, ()) {
    const std::vector<RandomStep> steps = randomSteps();
    for (const MatchSetup& setup : setupInEveryMode()) {
        Recording recording({.id = "any", .rules = setup.rules}, setup);
        std::vector<std::pair<Moment, std::uint64_t>> seen;
        std::int64_t inputs = 0;
        for (const RandomStep& step : steps) {
            recording.advanceTo(recording.game().now() + 2 * step.wait);
            inputs += recording.feed(inputFor(step, *setup.rules)) ? 1 : 0;
            if (step.wait.count() % 40 == 7) {
                seen.emplace_back(Moment{recording.game().now(), inputs}, stateHash(recording.game()));
            }
        }
        const Timeline timeline(decodeReplay(encodeReplay(recording.replay()), "any"));
        RC_ASSERT(stateHash(timeline.at(timeline.end()).game()) == stateHash(recording.game()));
        for (const auto& [moment, hash] : seen | std::views::reverse) {
            RC_ASSERT(stateHash(timeline.at(moment).game()) == hash);
        }
    }
}

TEST(GoldenReplays, OfEveryRulesetVerifyUnderTheRulesThatShip) {
    std::set<std::string> seen;
    for (const Path& file : filesIn(Path(DEEPWELL_SOURCE_DIR) / "tests" / "replays", replayExtension)) {
        const Replay replay = readReplay(file);
        EXPECT_NO_THROW(verified(replay)) << file;
        EXPECT_TRUE(*replay.setup.rules == *Catalogue(installFolder()).load(replay.ruleset.id).rules) << file;
        seen.insert(replay.ruleset.id);
    }
    EXPECT_EQ(seen.size(), builtInRulesets().size());
    EXPECT_GT(verified(readReplay(samplesFolder() / "replay-1.dwr")).game().tally().lines, 0);
    const Match ofFour = verified(readReplay(samplesFolder() / "replay-2.dwr"));
    EXPECT_EQ(ofFour.wells(), 4);
    EXPECT_TRUE(ofFour.winner());
}

TEST(ATenMinuteReplay, IsTheSameOnEveryViewingAndExport) {
    const std::string bytes = encodeReplay(humanLikeGame(10min).replay());
    const Timeline timeline(decodeReplay(bytes, "long"));
    Random random(2, Stream::Cosmetic);
    std::map<Millis, std::uint64_t> sought;
    for (int seek = 0; seek < 100; ++seek) {
        const Millis time(random.below(600'000));
        sought[time] = stateHash(timeline.at({time}).game());
    }
    Playback straight(timeline.replay());
    for (const auto& [time, hash] : sought) {
        straight.advanceTo({time});
        EXPECT_EQ(stateHash(straight.game()), hash);
    }
    for (int viewing = 0; viewing < 2; ++viewing) {
        EXPECT_EQ(stateHash(verified(timeline.replay())), timeline.replay().outcome.hash);
    }
    EXPECT_TRUE(encodeReplay(timeline.replay()) == bytes);
    EXPECT_TRUE(encodeReplay(Recording(timeline.replay(), timeline.end()).replay()) == bytes);
}

TEST(ATimeline, StepsByPieceEvenWithinOneTick) {
    Recording recording = record({.rules = "modern"});
    tap(recording, Action::HardDrop);
    tap(recording, Action::HardDrop);
    recording.advanceTo(25s);
    const Timeline timeline(recording.replay());
    Moment moment = timeline.start();
    for (const auto& [step, pieces] : {std::pair(1, 1), {1, 2}, {1, 3}, {-1, 2}, {-1, 1}, {-1, 0}, {-1, 0}}) {
        moment = timeline.pieceFrom(moment, step);
        EXPECT_EQ(timeline.at(moment).game().tally().pieces, pieces);
    }
}

class BadReplays : public testing::Test {
protected:
    static std::string refusal(const std::string& bytes) {
        return refusalOf([&] { verified(decodeReplay(bytes, "game.dwr")); });
    }

    Replay replay = humanLikeGame(35s).replay();
    std::string good = encodeReplay(replay);
};

TEST_F(BadReplays, AreRefusedWithTheirCause) {
    EXPECT_EQ(refusal(good), "(accepted)");
    EXPECT_THAT(refusal("GIF89a, and so on, and so on"), HasSubstr("game.dwr: this is not a Deepwell replay"));
    for (std::size_t length = 1; length < good.size(); length += 7) {
        ASSERT_THAT(refusal(good.substr(0, length)), HasSubstr("truncated"));
    }
    for (std::size_t at = 12; at < good.size(); at += 7) {
        std::string altered = good;
        altered[at] ^= 4;
        ASSERT_THAT(refusal(altered), HasSubstr("altered"));
    }
    EXPECT_THAT(refusal(good + "x"), HasSubstr("altered"));
    EXPECT_THAT(refusal(std::string(good).replace(4, 1, "\x09")), HasSubstr("format version 9 is from a newer"));
    EXPECT_THAT(refusal(std::string(good).replace(6, 1, "\x09")), HasSubstr("engine version 9 is from a newer"));
}

TEST_F(BadReplays, ADesyncNamesItsMoment) {
    ++replay.outcome.score;
    EXPECT_THAT(refusal(encodeReplay(replay)), HasSubstr("the result differs"));
    ++replay.checkpoints[1];
    EXPECT_THAT(refusal(encodeReplay(replay)), HasSubstr("desync at 0:20.000"));
}

TEST_F(BadReplays, PastALimitOrWithBrokenRulesAreRefusedWithoutBeingPlayed) {
    const auto changed = [this](const std::function<void(Replay&)>& change) {
        Replay copy = replay;
        change(copy);
        return refusal(encodeReplay(copy));
    };
    EXPECT_THAT(changed([](Replay& copy) { copy.outcome.time = longestGame + 1ms; }), HasSubstr("length, in ms, is"));
    EXPECT_THAT(changed([](Replay& copy) { copy.inputCount = mostInputs + 1; }), HasSubstr("number of inputs is"));
    EXPECT_THAT(changed([](Replay& copy) { copy.setup.seats.front().handling.dasMs = 999; }), HasSubstr("das is 999"));
    EXPECT_THAT(changed([](Replay& copy) { copy.ruleset.rules = std::make_shared<Rules>(); }),
                HasSubstr("pieces: missing"));
    EXPECT_THAT(changed([](Replay& copy) {
                    copy.inputCount = mostInputsInATick + 1;
                    copy.inputs.assign(2 * mostInputsInATick, '\0');
                }),
                HasSubstr("inputs in one tick"));
}

} // namespace
} // namespace deepwell
