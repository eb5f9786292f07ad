#pragma once

#include "ports/desktop.h"
#include "replay/timeline.h"
#include "rules/stage.h"
#include "session/seating.h"
#include "storage/game_store.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace deepwell::inline session {

/// The best result so far for one ruleset and mode.
struct Record {
    std::int64_t result = 0;
    /// The replay of the record, for the race against it. It is null in a mode that is not a race.
    std::shared_ptr<const Replay> replay;
    /// This is false if the database was too busy to look the record up. The game can't then tell whether it beat it.
    bool known = true;
};

/// What had been played of a game when it was taken over, and so is not the player's.
struct Inherited {
    int lines = 0;
    int pieces = 0;
    Millis time{};
    /// The pieces that the other people in the match had locked, as `friendsPiecesIn` counts them.
    int friendsPieces = 0;
};

/// Counts the pieces that people have locked in all wells but the first.
int friendsPiecesIn(const Recording& recording);

/// A game that is about to be played, new or not.
struct GameStart {
    enum class Opening : std::uint8_t { Running, Paused, AtFirstKey, Briefing };

    Recording recording;
    std::shared_ptr<const GameLock> gameLock;
    std::optional<Record> record;
    Opening opening = Opening::Running;
    Seating seating;
    Inherited inherited;
    /// Whether the player has played so few games that the keys should be listed beside the well.
    bool showsHelp = false;
    /// Whether a sandbox opens on the fumen that is in the clipboard.
    bool pastesFumen = false;
    /// The stage that the game is a try at, if it is one and its file is at hand.
    std::shared_ptr<const Stage> stage;
};

/// Who plays a match, how many rounds win it, and the handicaps.
struct MatchOptions {
    /// For each seat, this holds the computer's level, or 0 for a person.
    std::vector<int> computerLevels{0};
    int roundsToWin = 1;
    /// For each well, this holds the rows of garbage that it starts a round with.
    std::array<int, mostSeats> handicaps{};
    /// The speed of all computers, as in SeatSetup.
    int piecesPerMinute = 0;
};

MatchOptions optionsOf(const MatchSetup& setup);

/// Gets games ready to be played, with the player's settings, a lock and the record to beat.
class GameStarter {
public:
    /// If `fixedSeed` is given, every game uses it. Otherwise the seeds follow from `entropy`.
    GameStarter(GameStore& games, const Settings& settings, Desktop& desktop, std::optional<std::uint64_t> fixedSeed,
                std::uint64_t entropy)
        : games_(games), settings_(settings), desktop_(desktop), fixedSeed_(fixedSeed),
          seeds_(entropy, Stream::Pieces) {}

    GameStart newGame(const GameChoice& choice, const MatchOptions& options = {});
    /// Starts another game like `last`. It reuses `record` if that still applies, so that it need not wait
    /// for the database.
    GameStart nextGame(const Replay& last, std::optional<Record> record);
    /// Starts a try at a stage, without waiting for the database.
    GameStart stageGame(std::shared_ptr<const Stage> stage);
    /// Loads a paused game from the database. Throws InputError if it is damaged, or if another window is playing it
    /// or has ended it.
    GameStart resumedGame(const GameRow& row);
    /// The latest paused game that no other window is playing. A network match that was cut off is closed instead.
    std::optional<GameRow> resumable();
    /// Play goes on from a moment of a replay, as a new game that sets no record. The player has the first seat.
    GameStart takenOver(const Replay& replay, Moment moment);

    std::uint64_t nextSeed() { return fixedSeed_.value_or(seeds_.next()); }
    /// The record to beat today, at the speed that is set: points, lines or milliseconds.
    std::optional<std::int64_t> recordOf(const GameChoice& choice);
    /// The record that this game has to beat, at the lowest speed that it has run at.
    std::optional<Record> storedRecord(const Recording& recording);

private:
    /// Stores a network match as ended. It is still stored as paused only if the program was killed in the middle of
    /// it.
    void closeNetworkMatch(const std::shared_ptr<const GameLock>& gameLock, std::int64_t token, const Replay& replay);
    Recording freshRecording(const GameChoice& choice, const MatchOptions& options);
    GameStart startAsNew(Recording recording, std::optional<Record> record);
    void countGames();
    [[nodiscard]] bool isNewPlayer() const { return gamesPlayed_ < 3; }
    [[nodiscard]] std::string nameAt(int seat) const;

    GameStore& games_;
    const Settings& settings_;
    Desktop& desktop_;
    std::optional<std::uint64_t> fixedSeed_;
    Random seeds_;
    /// It is read from the database for a new game, and counted on for the games that follow that one.
    std::int64_t gamesPlayed_ = 0;
};

} // namespace deepwell::inline session
