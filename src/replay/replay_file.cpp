#include "replay/replay_file.h"

#include "core/hasher.h"
#include "core/movement.h"
#include "replay/packing.h"
#include "text/input_error.h"
#include "text/words.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace deepwell {

namespace {

constexpr std::string_view replayMagic = "DWR\x1A";
constexpr std::size_t envelopeBytes = 12;
constexpr std::size_t checksumBytes = 8;
constexpr std::int64_t longestCountdownMs = 60'000;
constexpr std::int64_t latestDate = 253'402'300'799; // The end of the year 9999.

std::uint64_t checksumOf(std::string_view bytes) {
    Hasher hasher;
    hasher.addText(bytes);
    return hasher.value();
}

int wellsOf(const Mode& mode) {
    return mode.company == Company::TwoWells ? 2 : 1;
}

/// What only a game of two has.
void packSecondSeat(BitWriter& out, const Replay& replay) {
    pack(out, replay.setup.secondHandling);
    for (const int number : {replay.setup.roundsToWin - 1, replay.setup.handicaps[0], replay.setup.handicaps[1],
                             replay.credits.computerLevel, replay.ruleset.addedColumns}) {
        out.number(number);
    }
}

void unpackSecondSeat(BitReader& in, Replay& replay) {
    replay.setup.secondHandling = unpackHandling(in);
    replay.setup.roundsToWin = 1 + in.smallNumber("the number of further rounds", mostRoundsToWin - 1);
    for (int& rows : replay.setup.handicaps) {
        rows = in.smallNumber("a handicap", greatestHandicap);
    }
    replay.credits.computerLevel = in.smallNumber("the computer's level", highestComputerLevel);
    replay.ruleset.addedColumns = in.smallNumber("the number of added columns", replay.setup.rules->width);
}

void packSetup(BitWriter& out, const Replay& replay) {
    const GameSetup& setup = replay.setup;
    out.text(replay.ruleset.id);
    out.flag(replay.ruleset.builtIn);
    out.text(rulesetToToml(replay.ruleset));
    out.text(setup.mode.id);
    out.bits(setup.seed, 64);
    out.number(setup.countdown.count());
    out.number(wellsOf(setup.mode));
    out.number(setup.mode.seats());
    pack(out, setup.handling);
    pack(out, setup.board.value_or(setup.rules->emptyWell()));
    pack(out, setup.queue);
    pack(out, setup.piece);
}

void unpackSetup(BitReader& in, Replay& replay) {
    const std::string id = in.text("the length of the ruleset's name", 1024);
    const bool builtIn = in.flag();
    replay.ruleset = rulesetFromToml(id, parseToml(in.text("the length of the rules", maxTomlBytes), "its rules"));
    replay.ruleset.builtIn = builtIn;
    const Rules& rules = *replay.ruleset.rules;
    GameSetup& setup = replay.setup;
    setup.rules = replay.ruleset.rules;
    setup.mode = anyModeCalled(printable(in.text("the length of the mode's name", 32), 32));
    setup.seed = in.bits(64);
    setup.countdown = Millis(in.number("the countdown, in ms,", longestCountdownMs));
    if (in.number("the number of wells", mostSeats) != wellsOf(setup.mode) ||
        in.number("the number of seats", mostSeats) != setup.mode.seats()) {
        in.fail("the numbers of wells and seats don't suit the mode");
    }
    setup.handling = unpackHandling(in);
    setup.board = unpackWell(in, rules);
    setup.queue = unpackKinds(in, rules);
    setup.piece = unpackPiece(in, rules);
    if (setup.piece && (setup.mode.seats() > 1 || !fits(rules, *setup.board, *setup.piece))) {
        in.fail("the first piece lies outside the well or on a settled cell");
    }
}

void packCredits(BitWriter& out, const Credits& credits) {
    out.text(credits.player);
    out.number(std::clamp<std::int64_t>(credits.playedAt, 0, latestDate));
    out.number(credits.speed);
    out.number(credits.markBits());
}

Credits unpackCredits(BitReader& in) {
    Credits credits{in.text("the length of the player's name", longestPlayerName), in.number("the date", latestDate),
                    in.smallNumber("the speed", fullSpeed)};
    credits.setMarkBits(in.number("the set of marks", (1 << allMarks.size()) - 1));
    return credits;
}

void packOutcome(BitWriter& out, const Outcome& outcome, Millis countdown) {
    out.number((outcome.time + countdown).count());
    out.bits(static_cast<unsigned>(outcome.ending), 2);
    out.number(outcome.score);
    out.number(outcome.lines);
    out.number(outcome.pieces);
    out.bits(outcome.hash, 64);
}

Outcome unpackOutcome(BitReader& in, Millis countdown) {
    return {Millis(in.number("the game's length, in ms,", longestGame.count())) - countdown,
            static_cast<Ending>(in.bits(2)),
            in.number("the score", INT64_MAX),
            in.smallNumber("the number of lines", INT32_MAX),
            in.smallNumber("the number of pieces", mostPieces),
            in.bits(64)};
}

/// Returns the file without its checksum.
std::string_view checkedEnvelope(std::string_view bytes) {
    if (bytes.empty() || !replayMagic.starts_with(bytes.substr(0, replayMagic.size()))) {
        throw InputError("this is not a Deepwell replay");
    }
    if (bytes.size() < envelopeBytes + checksumBytes) {
        throw InputError(fmt::format("truncated: it ends after {} bytes", bytes.size()));
    }
    BitReader in(bytes.substr(replayMagic.size()));
    for (const auto& [name, newest] : {std::pair("format", replayFormatVersion), std::pair("engine", engineVersion)}) {
        if (const auto version = static_cast<int>(in.bits(16)); version > newest) {
            throw InputError(
                fmt::format("{} version {} is from a newer Deepwell; this one reads up to {}", name, version, newest));
        }
    }
    if (const std::uint64_t length = in.bits(32); bytes.size() < length) {
        throw InputError(fmt::format("truncated: it ends after {} of its {} bytes", bytes.size(), length));
    }
    const std::string_view covered = bytes.substr(0, bytes.size() - checksumBytes);
    if (BitReader(bytes.substr(covered.size())).bits(64) != checksumOf(covered)) {
        throw InputError("altered or damaged: its checksum doesn't match");
    }
    return covered;
}

Replay unpackReplay(std::string_view bytes) {
    BitReader in(checkedEnvelope(bytes));
    in.bits(48); // The mark and the format.
    Replay replay{.engine = static_cast<int>(in.bits(16))};
    in.bits(32); // The length.
    unpackSetup(in, replay);
    replay.credits = unpackCredits(in);
    if (replay.setup.mode.seats() > 1) {
        unpackSecondSeat(in, replay);
    }
    replay.outcome = unpackOutcome(in, replay.setup.countdown);
    replay.inputCount = in.number("the number of inputs", mostInputs);
    replay.inputs = in.text("the length of the inputs", largestReplay);
    replay.checkpoints.resize(std::max(Millis(0), replay.outcome.time) / checkpointSpacing);
    std::ranges::generate(replay.checkpoints, [&in] { return static_cast<std::uint32_t>(in.bits(32)); });
    return replay;
}

void checkInputs(const Replay& replay) {
    try {
        for (InputReader reader = replay.reader(); reader.next(); reader.advance()) {
            if (reader.next()->time > replay.outcome.time) {
                throw InputError(fmt::format("number {} comes after the game's end", reader.taken() + 1));
            }
        }
    } catch (const InputError& error) {
        throw InputError(std::string("its inputs: ") + error.what());
    }
}

} // namespace

std::string encodeReplay(const Replay& replay) {
    BitWriter body;
    packSetup(body, replay);
    packCredits(body, replay.credits);
    if (replay.setup.mode.seats() > 1) {
        packSecondSeat(body, replay);
    }
    packOutcome(body, replay.outcome, replay.setup.countdown);
    body.number(replay.inputCount);
    body.text(replay.inputs);
    for (const std::uint32_t checkpoint : replay.checkpoints) {
        body.bits(checkpoint, 32);
    }

    BitWriter envelope;
    envelope.bits(replayFormatVersion, 16);
    envelope.bits(replay.engine, 16);
    envelope.bits(envelopeBytes + body.bytes().size() + checksumBytes, 32);
    const std::string covered = std::string(replayMagic) + envelope.bytes() + body.bytes();
    BitWriter checksum;
    checksum.bits(checksumOf(covered), 64);
    return covered + checksum.bytes();
}

Replay decodeReplay(std::string_view bytes, const std::string& source) {
    try {
        if (bytes.size() > largestReplay) {
            throw InputError(fmt::format("larger than the limit of {} KB", largestReplay / 1024));
        }
        Replay replay = unpackReplay(bytes);
        checkInputs(replay);
        return replay;
    } catch (const InputError& error) {
        throw InputError(source + ": " + error.what());
    }
}

Replay readReplay(const Path& file) {
    return decodeReplay(readFile(file, largestReplay), utf8(file));
}

void writeReplay(const Path& file, const Replay& replay) {
    const std::string bytes = encodeReplay(replay);
    decodeReplay(bytes, utf8(file) + ": cannot write it");
    writeAtomically(file, bytes);
}

} // namespace deepwell
