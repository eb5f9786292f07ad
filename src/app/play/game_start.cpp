#include "app/play/game_start.h"

#include "app/play/callouts.h"
#include "files/words.h"
#include <utility>

namespace deepwell {

namespace {

GameSetup freshSetup(Context& context, const GameChoice& choice) {
    GameSetup setup = choice.setup(context.seedForGame(), context.desktop.calendarTime());
    setup.handling = context.settings.handling;
    setup.countdown = choice.mode.timed ? 3 * countdownStep : Millis(0);
    return setup;
}

std::optional<Record> storedRecord(Context& context, const Ruleset& ruleset, const GameSetup& setup, int speed) {
    const std::optional<GameRow> best = context.games.best(recordKeyOf(ruleset, setup), speed);
    if (!best || !best->result) {
        return std::nullopt;
    }
    Record record{*best->result};
    try {
        if (setup.mode.isRace()) {
            record.replay = std::make_shared<const Replay>(context.games.replayOf(*best));
            verified(*record.replay);
        }
    } catch (const InputError& error) {
        context.desktop.log(error.what());
        record.replay.reset();
    }
    return record;
}

GameStart signedStart(Context& context, Recording recording, std::optional<Record> record) {
    recording.credits().player = printable(context.settings.playerName, longestPlayerName);
    return {std::move(recording), context.games.claimNew(), std::move(record)};
}

} // namespace

GameStart newGame(Context& context, const GameChoice& choice) {
    const GameSetup setup = freshSetup(context, choice);
    return signedStart(context, {choice.ruleset, setup},
                       storedRecord(context, choice.ruleset, setup, context.settings.gameSpeed));
}

GameStart nextGame(Context& context, const Replay& last, std::optional<Record> record) {
    const GameSetup setup = freshSetup(context, last.choice());
    if ((setup.mode.daily && setup.seed != last.setup.seed) || context.settings.gameSpeed != last.credits.speed) {
        return newGame(context, last.choice());
    }
    return signedStart(context, {last.ruleset, setup}, std::move(record));
}

GameStart resumedGame(Context& context, const GameRow& row) {
    std::shared_ptr<const Claim> claim = context.games.claim(row.token);
    // Looked at again under the claim, since another window may have played on or finished it in the meantime.
    const std::optional<GameRow> present = context.games.find(row.token);
    if (!claim || !present || present->state != RowState::Paused) {
        throw InputError(context.strings("history.in_use"));
    }
    const Replay replay = context.games.replayOf(*present);
    verified(replay);
    return {Recording(replay, {replay.outcome.time}), std::move(claim),
            storedRecord(context, replay.ruleset, replay.setup, replay.credits.speed), GameStart::Opening::Paused};
}

GameStart takenOver(Context& context, const Replay& replay, Moment moment) {
    Recording recording(replay, moment);
    recording.credits() = {.speed = context.settings.gameSpeed, .takenOver = true};
    GameStart start = signedStart(context, std::move(recording),
                                  storedRecord(context, replay.ruleset, replay.setup, context.settings.gameSpeed));
    start.opening = GameStart::Opening::AtFirstKey;
    return start;
}

} // namespace deepwell
