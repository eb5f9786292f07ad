#include "session/game_start.h"

#include "files/languages.h"
#include "session/countdown.h"
#include "storage/game_list.h"
#include "text/words.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline session {

int friendsPiecesIn(const Recording& recording) {
    int pieces = 0;
    for (const SeatSetup& seat : recording.setup().seats) {
        pieces += seat.isLocalPerson() && seat.well > 0 ? recording.match().totals(seat.well).pieces : 0;
    }
    return pieces;
}

MatchOptions optionsOf(const MatchSetup& setup) {
    MatchOptions options{std::vector<int>(setup.seats.size()), setup.roundsToWin};
    std::ranges::transform(setup.seats, options.computerLevels.begin(), &SeatSetup::computerLevel);
    std::ranges::transform(setup.wells, options.handicaps.begin(), &WellSetup::handicap);
    options.piecesPerMinute = std::ranges::max(setup.seats, {}, &SeatSetup::piecesPerMinute).piecesPerMinute;
    return options;
}

std::string GameStarter::nameAt(int seat) const {
    return printable(settings_.players.at(seat).name, longestPlayerName);
}

Recording GameStarter::freshRecording(const GameChoice& choice, const MatchOptions& options) {
    std::vector<SeatSetup> seats;
    for (int seat = 0; seat < std::ssize(options.computerLevels); ++seat) {
        const int level = options.computerLevels[seat];
        seats.push_back(level > 0 ? SeatSetup{.computerLevel = level, .piecesPerMinute = options.piecesPerMinute}
                                  : SeatSetup{nameAt(seat), settings_.players.at(seat).handling});
    }
    MatchSetup setup = choice.setup(nextSeed(), desktop_.calendarTime());
    setup.setSeats(seats);
    for (std::size_t well = 0; well < setup.wells.size(); ++well) {
        setup.wells[well].handicap = options.handicaps.at(well);
    }
    setup.countdown = choice.mode.timed || !choice.mode.isSolo() ? countdownLength : Millis(0);
    setup.roundsToWin = options.roundsToWin;
    Recording recording(choice.ruleset, setup);
    recording.metadata() = {.speed = settings_.gameSpeed};
    return recording;
}

void GameStarter::countGames() {
    const std::int64_t stored = sumOf(GameList(games_).totals(), {}).games;
    gamesPlayed_ = games_.wasBlocked() ? gamesPlayed_ : stored;
}

GameStart GameStarter::startAsNew(Recording recording, std::optional<Record> record) {
    recording.metadata().player = nameAt(0);
    const Seating seating(recording.setup().peopleSeats());
    return {.recording = std::move(recording),
            .gameLock = games_.lockNew(),
            .record = std::move(record),
            .seating = seating,
            .showsHelp = isNewPlayer()};
}

std::optional<std::int64_t> GameStarter::recordOf(const GameChoice& choice) {
    const auto best =
        games_.best(recordKeyOf(choice.ruleset, choice.setup(0, desktop_.calendarTime())), settings_.gameSpeed);
    return best ? best->result : std::nullopt;
}

std::optional<Record> GameStarter::storedRecord(const Recording& recording) {
    const MatchSetup& setup = recording.setup();
    const ReplayMetadata& metadata = recording.metadata();
    const std::optional<GameRow> best = games_.best(recordKeyOf(recording.ruleset(), setup), metadata.speed);
    if (games_.wasBlocked()) {
        return Record{.known = false};
    }
    if (!best || !best->result) {
        return std::nullopt;
    }
    Record record{*best->result};
    try {
        if (setup.mode.isRace()) {
            record.replay = std::make_shared<const Replay>(games_.replayOf(*best));
            verified(*record.replay);
        }
    } catch (const InputError& error) {
        desktop_.log(inEnglish(error.diagnostic()));
        record.replay.reset();
    }
    return record;
}

GameStart GameStarter::newGame(const GameChoice& choice, const MatchOptions& options) {
    const Recording recording = freshRecording(choice, options);
    countGames();
    return startAsNew(recording, storedRecord(recording));
}

GameStart GameStarter::nextGame(const Replay& last, std::optional<Record> record) {
    // A replay carries its own copy of the mode, which may start from a prepared board. That must set no record.
    const Mode* builtIn = findMode(last.setup.mode.id);
    Recording recording =
        freshRecording({last.ruleset, builtIn == nullptr ? last.setup.mode : *builtIn}, optionsOf(last.setup));
    recording.metadata().takenOver = builtIn == nullptr;
    gamesPlayed_ += last.outcome.pieces > 0 ? 1 : 0;
    const bool newDay = last.setup.mode.daily && recording.setup().seed != last.setup.seed;
    const bool stale = newDay || settings_.gameSpeed != last.metadata.speed || (record && !record->known);
    return startAsNew(recording, stale ? storedRecord(recording) : std::move(record));
}

GameStart GameStarter::stageGame(std::shared_ptr<const Stage> stage) {
    MatchSetup setup = stage->setup;
    setup.seats.front() = {nameAt(0), settings_.players.front().handling};
    Recording recording(stage->ruleset, setup);
    recording.metadata() = {.speed = settings_.gameSpeed};
    GameStart start = startAsNew(std::move(recording), std::nullopt);
    start.showsHelp = stage->layer == 0 || stage->outlines;
    start.stage = std::move(stage);
    return start;
}

GameStart GameStarter::resumedGame(const GameRow& row) {
    std::shared_ptr<const GameLock> gameLock = games_.lock(row.token);
    // The row is read again under the lock, since another window may have played on or finished the game meanwhile.
    const std::optional<GameRow> present = games_.find(row.token);
    if (!present && games_.wasBlocked()) {
        throw InputError({"history.unreadable"});
    }
    if (!present || present->state != RowState::Paused) {
        throw InputError({"history.ended"});
    }
    if (!gameLock) {
        throw InputError({"history.in_use"});
    }
    const Replay replay = games_.replayOf(*present);
    if (replay.setup.isNetworked()) {
        closeNetworkMatch(gameLock, row.token, replay);
        throw InputError({"net.not_continued"});
    }
    verified(replay);
    const Recording recording(replay, {replay.outcome.time});
    countGames();
    // The replay has the whole game, and the row only the player's part of it.
    return {.recording = recording,
            .gameLock = std::move(gameLock),
            .record = storedRecord(recording),
            .opening = GameStart::Opening::Paused,
            .seating = Seating(replay.setup.peopleSeats()),
            .inherited = {.lines = replay.outcome.lines - present->lines,
                          .pieces = replay.outcome.pieces - present->pieces,
                          .time = std::max(replay.outcome.time, Millis(0)) - present->time},
            .showsHelp = isNewPlayer()};
}

void GameStarter::closeNetworkMatch(const std::shared_ptr<const GameLock>& gameLock, std::int64_t token,
                                    const Replay& replay) {
    games_.save(gameLock, rowOf(token, replay, verified(replay), true), std::make_shared<const Replay>(replay));
}

std::optional<GameRow> GameStarter::resumable() {
    for (const GameRow& row : games_.paused()) {
        const std::shared_ptr<const GameLock> gameLock = modeOf(row).isSolo() ? nullptr : games_.lock(row.token);
        // The row is read again under the lock, since another window may have finished the match meanwhile.
        const std::optional<GameRow> present = gameLock ? games_.find(row.token) : std::nullopt;
        if (!present || present->state != RowState::Paused) {
            continue;
        }
        try {
            if (const Replay replay = games_.replayOf(*present); replay.setup.isNetworked()) {
                closeNetworkMatch(gameLock, row.token, replay);
            }
        } catch (const InputError&) {
            continue; // A damaged game says so when it is chosen.
        }
    }
    return games_.resumable();
}

GameStart GameStarter::takenOver(const Replay& replay, Moment moment) {
    Recording recording(replay, moment);
    recording.metadata() = {.speed = settings_.gameSpeed, .takenOver = true};
    recording.giveSeat(0, nameAt(0));
    countGames();
    GameStart start = startAsNew(recording, storedRecord(recording));
    start.opening = GameStart::Opening::AtFirstKey;
    const Match& match = recording.match();
    start.inherited = {.lines = match.totals(0).lines,
                       .pieces = match.totals(0).pieces,
                       .time = std::max(match.now(), Millis(0)),
                       .friendsPieces = friendsPiecesIn(recording)};
    return start;
}

} // namespace deepwell::inline session
