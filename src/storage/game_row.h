#pragma once

#include "replay/recording.h"

#include <cstdint>
#include <optional>
#include <string>

namespace deepwell::inline storage {

/// One version of a ruleset. When a ruleset is edited it keeps its id, but gets another fingerprint.
struct Edition {
    std::string ruleset;
    std::int64_t fingerprint = 0;

    auto operator<=>(const Edition&) const = default;
};

/// Games compete for a record only with games of the same key.
struct RecordKey {
    Edition edition;
    std::string mode;
    /// The name of the start level or the difficulty. In a game for several players, it lists who has the other
    /// seats instead.
    std::string start;
    /// The date of a daily game, as a number like 20261225. It is 0 for any other game.
    std::int64_t day = 0;

    auto operator<=>(const RecordKey&) const = default;
};

/// Returns the word for who has a seat: "friend", "computer", or in Versus one like "computer3". Records and language
/// files use this word as a key.
std::string controllerKey(const Mode& mode, int computerLevel);

/// Separates the `controllerKey` words of the seats in RecordKey::start.
constexpr char seatSeparator = '+';

RecordKey recordKeyOf(const Ruleset& ruleset, const MatchSetup& setup);

/// Turns a result into its merit, a number that is higher the better the result is, or a merit back into its result. It
/// negates the result in a mode where the shortest time wins.
constexpr std::int64_t meritOf(std::int64_t result, const Mode& mode) {
    return mode.measure == Measure::ShortestTime ? -result : result;
}

/// Whether the game, as it stands, has a result that counts and is better than `record`.
bool beatsRecord(const Recording& recording, std::optional<std::int64_t> record);

/// The database stores the numeric values of this enum, so they must not change.
enum class RowState : std::uint8_t { Paused, ToppedOut, GoalReached, GivenUp };

/// What the history knows of a game without opening its replay.
struct GameRow {
    /// The token identifies the game for as long as it is stored.
    std::int64_t token = 0;
    RecordKey key;
    /// The display name that the ruleset had when the game was played.
    std::string title;
    ReplayMetadata metadata;
    RowState state = RowState::Paused;
    /// The result in the unit of the game's mode. For a stage it is the stars. It is empty if there is none, as for a
    /// sprint that wasn't finished.
    std::optional<std::int64_t> result;
    /// The result as `meritOf` ranks it. It is empty for a game that can't hold a record.
    std::optional<std::int64_t> merit;
    std::int64_t score = 0;
    /// `lines`, `pieces` and `time` leave out what was played before the game was taken over.
    int lines = 0;
    int pieces = 0;
    Millis time{};
    /// The rounds that the player's own seat has won, and the most that any other has.
    int roundsWon = 0;
    int roundsLost = 0;
};

/// Makes the row for a match as it stands. A game that is neither over nor `givenUp` is Paused, and can't
/// hold a record yet.
GameRow rowOf(std::int64_t token, const Replay& replay, const Match& match, bool givenUp = false);

/// Returns the stars that were earned and those that were not, such as "★★☆".
std::string starsText(int stars);

/// A result as text: a number, or a time to the millisecond.
std::string resultText(const Mode& mode, std::int64_t result);

/// Returns a stored game's result as text. For Versus that is the rounds won and lost, and with no result it is a dash.
std::string resultText(const GameRow& row);

/// The mode of a stored game. One that this version doesn't know counts as the default.
const Mode& modeOf(const GameRow& row);

} // namespace deepwell::inline storage
