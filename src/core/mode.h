#pragma once

#include "core/scoring.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace deepwell::inline core {

/// What is in the well and the queue when a game begins.
struct Start {
    /// The cells that are filled at the start. Without a board, the well starts empty.
    std::optional<Well> board;
    /// Kinds of piece to deal before the randomizer takes over.
    std::vector<int> queue;
    /// A piece to put in play at once, ahead of the queue. It must fit on the board.
    std::optional<Piece> piece;
    /// The kind of piece that is held already.
    std::optional<int> held;
    /// The cells that a Pattern goal asks for. Each takes a piece of its colour, or any piece if it is grey.
    std::optional<Well> pattern;
    /// The cells of the board that must be cleared to reach a MarkedCells goal.
    std::vector<Point> marked;
    /// Rows of garbage to push in under the board. They never fill more than half of the well.
    int garbageRows = 0;

    bool operator==(const Start&) const = default;
};

/// What ends a game in success.
struct Goal {
    enum class Kind : std::uint8_t {
        None,
        /// Clear `count` rows.
        Lines,
        /// Reach `count` points.
        Score,
        /// Last for `count` milliseconds.
        Time,
        /// Clear the starting garbage. If `count` is more than that, the rest is fed in as rows are cleared.
        Garbage,
        /// Clear the rows of all the marked cells.
        MarkedCells,
        /// Make `count` clears of the kind that `clearRows`, `clearIsSpin` and `clearIsPerfect` describe.
        Clears,
        /// Outlast the other wells, which attack each other with garbage.
        LastStanding,
        /// Fill the pattern. A piece outside it loses the game, and so does a clear that is not of the named kind.
        Pattern,
        /// Clear rows with `count` pieces in a row. A piece that clears nothing loses the game.
        Combo
    };

    Kind kind = Kind::None;
    int count = 0;

    /// A clear counts if it has at least this many rows, and is a T-spin or a perfect clear where those are asked for.
    int clearRows = 1;
    bool clearIsSpin = false;
    bool clearIsPerfect = false;

    [[nodiscard]] bool counts(const Clear& clear) const {
        return clear.rows >= clearRows && (!clearIsSpin || clear.spin != Spin::None) &&
               (!clearIsPerfect || clear.perfect);
    }

    bool operator==(const Goal&) const = default;
};

/// The limits that end a game in failure, besides topping out. A value of 0 means that there is no limit.
struct Limits {
    int pieces = 0;
    int timeMs = 0;

    bool operator==(const Limits&) const = default;
};

/// How a won game earns stars. Any win earns the first.
struct StarMarks {
    /// The figure that decides the other two. With `None` the mode has no stars, and with `Win` any win earns three.
    enum class By : std::uint8_t { None, Win, Time, Pieces, Score, Lines };

    By by = By::None;
    /// What the figure must reach for the second star and for the third. A time is in seconds.
    std::vector<int> marks;

    [[nodiscard]] bool lessIsBetter() const { return by == By::Time || by == By::Pieces; }

    bool operator==(const StarMarks&) const = default;
};

/// The figure by which games of a mode are ranked for its record.
enum class Measure : std::uint8_t { Score, ShortestTime, LongestTime, None };

/// A start, a goal and limits, which can be laid over any ruleset. The default is the endless game.
struct Mode {
    std::string id = "endless";
    Start start;
    Goal goal;
    Limits limits;
    StarMarks stars;
    Measure measure = Measure::Score;
    /// The game is played against the clock: it counts down first, shows its time and restarts at once.
    bool timed = false;
    /// Without gravity, a piece stays where it is and locks only on a hard drop.
    bool gravity = true;
    /// Gravity follows the level or the score.
    bool speedsUp = true;
    /// Rows of garbage come in by themselves, faster and faster.
    bool garbageRises = false;
    /// The wait for the first of those rows. At 0 it depends on the width of the well.
    int garbageWaitMs = 0;
    /// From this time on garbage rises fast, so that the game is sure to end. At 0 it never does.
    int suddenDeathMs = 0;
    /// The date is used as the seed, so everyone gets the same pieces on the same day.
    bool daily = false;
    /// The date of the challenge that this mode was dealt for, as a number like 20261225, or else 0.
    int day = 0;
    /// There is no gravity and no end, and the position can be edited.
    bool sandbox = false;
    /// How many players the mode allows. They share one well, unless the goal is to be the last one standing.
    int minSeats = 1;
    int maxSeats = 1;

    [[nodiscard]] bool hasGravity() const { return gravity && !sandbox; }
    [[nodiscard]] bool isSolo() const { return maxSeats == 1; }
    [[nodiscard]] bool hasStars() const { return stars.by != StarMarks::By::None; }
    [[nodiscard]] bool isVersus() const { return goal.kind == Goal::Kind::LastStanding; }

    /// When the clock ends the game, whether as its goal or as its limit.
    [[nodiscard]] Millis endTime() const {
        return std::min(goal.kind == Goal::Kind::Time ? Millis(goal.count) : never,
                        limits.timeMs > 0 ? Millis(limits.timeMs) : never);
    }
    /// Whether a tap of the restart key is enough. In other modes the key has to be held, so that a slip of the finger
    /// can't end a long game.
    [[nodiscard]] bool restartsAtOnce() const { return hasStars() || (timed && isSolo()); }
    [[nodiscard]] bool showsClock() const { return timed || endTime() != never || stars.by == StarMarks::By::Time; }
    [[nodiscard]] Millis suddenDeathTime() const { return suddenDeathMs > 0 ? Millis(suddenDeathMs) : never; }

    /// Whether two games of this mode start alike and have an end in sight, so that a game can be raced
    /// against the record.
    [[nodiscard]] bool isRace() const { return timed && !garbageRises && isSolo(); }

    /// Whether a game that is given up still has a result. In a mode of fixed length it has none: it was a false start.
    [[nodiscard]] bool countsIfGivenUp() const { return endTime() == never; }

    bool operator==(const Mode&) const = default;
};

} // namespace deepwell::inline core
