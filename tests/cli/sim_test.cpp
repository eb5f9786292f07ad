#include "support/cli_driver.h"

namespace deepwell {
namespace {

using Cli = CliDriver;

TEST_F(Cli, SimPrintsEveryField) {
    Json state = run("sim --json --queue IOT --board TTTTTTT.###### drop 200ms press:left 167ms release:left").json();
    EXPECT_EQ(state["board"].size(), 29U);
    EXPECT_EQ(state["board"][28], ".......I......");
    EXPECT_EQ(state["hash"].get<std::string>().size(), 16U);
    state.erase("board");
    state.erase("hash");
    state.erase("figures");
    EXPECT_EQ(state, Json::parse(R"({"piece": {"type": "O", "cells": [[4, 26], [4, 27], [5, 26], [5, 27]]},
        "next": "T", "hold": null, "score": 14, "lines": 1, "level": 1, "speed": 101, "fall_ms": 485, "pieces": 1,
        "time_ms": 367, "over": false, "goal_reached": false, "limit_reached": false, "garbage": 0,
        "attack": 0})"));
}

TEST_F(Cli, SimDrawsTheWellInText) {
    EXPECT_THAT(run("sim --set width=4 --set height=5 --set spawn_column=0 --board #..S --piece O:0:1:1").out,
                testing::StartsWith("|....|\n|....|\n|.oo.|\n|.oo.|\n|#..S|\n+----+\nscore 0"));
}

TEST_F(Cli, SimReadsMovesFromStandardInputAndTakesHandling) {
    input = "\xEF\xBB\xBFpress:right\r\n10ms";
    EXPECT_EQ(run("sim --json --queue I --set das=10 --set arr=0 -").json()["piece"]["cells"][0][0], 13);
}

TEST_F(Cli, TheSeedDecidesTheGame) {
    EXPECT_EQ(run("sim drop drop drop").out, run("sim --seed 0 drop drop drop").out);
    EXPECT_NE(run("sim drop drop drop").out, run("sim --seed 1 drop drop drop").out);
}

TEST_F(Cli, BadInputExits2WithTheCause) {
    expectRefusal("sim left lefy", "move 2, \"lefy\"");
    expectRefusal("sim 99999999999ms", "expected a wait");
    expectRefusal("sim --colour", "--colour");
    expectRefusal("sim --seed -1", "--seed -1");
    expectRefusal("sim --queue IQ", "queue, letter 2");
    expectRefusal("sim --board ##", "board, row 1: 2 cells");
    expectRefusal("sim --piece T:9:0:0", "LETTER:STATE:X:Y");
    expectRefusal("sim --piece T:0:13:0", "outside the well");
    expectRefusal("sim --set width", "KEY=VALUE");
    expectRefusal("sim --set width=wide", "--set: width: expected a whole number");
    expectRefusal("sim --set das=-1", "das: expected");
    expectRefusal("sim --rules clasic", "did you mean \"classic\"");
    expectRefusal("rules gone.toml", "gone.toml: cannot read it");
    expectRefusal("dance", "dance");
}

TEST_F(Cli, RulesListsAndPrintsAFileThatLoadsAgain) {
    EXPECT_EQ(run("rules --json").json()["rulesets"][0]["id"], "classic");
    const Path copy = folder.write("copy.toml", run("rules classic").out);
    EXPECT_EQ(run("rules --json", {utf8(copy)}).json()["spawn_column"], 5);
}

TEST_F(Cli, TheDailyGameFollowsTheDateAndNotTheSeed) {
    const std::string today = run("sim --mode daily --rules modern").out;
    EXPECT_EQ(run("sim --mode daily --rules modern --seed 9").out, today);
    date += 86'400;
    EXPECT_NE(run("sim --mode daily --rules modern").out, today);
    expectRefusal("sim --mode spirnt", "did you mean \"sprint\"");
}

TEST_F(Cli, FumenEncodesWhatItDecodes) {
    const std::string text = run("fumen encode --board T........./TT######.#").out;
    EXPECT_EQ(run("fumen decode --json", {text}).json(),
              Json::parse(R"({"pages": [{"board": "T........./TT######.#", "piece": null, "comment": ""}]})"));
    expectRefusal("fumen encode --board ##", "row 1");
    expectRefusal("fumen decode v115@vh", "page 1");
}

TEST_F(Cli, EveryHelpHasExamples) {
    for (const std::string command :
         {"", "sim ", "rules ", "stages ", "verify ", "scores ", "fumen ", "fumen decode ", "bot ", "coach ", "perft ",
          "solve ", "tbp ", "duel ", "match ", "host ", "join "}) {
        const CliRun help = run(command + "--help");
        EXPECT_EQ(help.status, 0) << command;
        EXPECT_THAT(help.out, HasSubstr("Example")) << command;
    }
}

} // namespace
} // namespace deepwell
