#pragma once

#include "core/frame_clock.h"
#include "core/policies.h"
#include "core/well.h"

#include <optional>
#include <string>
#include <vector>

namespace deepwell::inline core {

constexpr int maxPieceKinds = 32;
constexpr int maxPreviews = 6;
constexpr int mostStates = 4;
constexpr int longestHistory = 8;
constexpr int highestLevel = 9999;
/// The value of `spawnColumn` that spawns pieces in the middle, whatever the well's width.
constexpr int middleColumn = -1;

struct PieceKind {
    char letter = '?';
    Colour colour = 1;
    int boxSize = 0;
    /// The rotation states in clockwise order, starting with the spawn state.
    std::vector<Shape> states;
    /// How far the piece enters from the place that the spawn policy gives.
    Point spawnShift;

    /// Whether it is a bar that can clear four rows at once.
    [[nodiscard]] bool isStraight() const {
        const Shape& shape = states.front();
        return shape.cells().size() >= 4 && std::min(shape.width(), shape.height()) == 1;
    }

    bool operator==(const PieceKind&) const = default;
};

/// A piece in the well.
struct Piece {
    int kind = 0;
    int state = 0;
    /// The bottom-left corner of its box, which may overhang the well.
    Point box;
    Colour colour = 1;

    bool operator==(const Piece&) const = default;
};

/// For each rotation state, the shifts that a turn from it tries.
using KickTable = std::vector<std::vector<Point>>;

/// The timing of a ruleset that reads its keys once a frame. All its times are in frames.
struct FrameRules {
    FrameClock clock;
    bool turnFirst = true;
    BothTurns bothTurns = BothTurns::Clockwise;
    /// A turn key that is held as a piece enters turns it (IRS).
    bool initialRotation = false;
    AutoShiftStyle autoShift = AutoShiftStyle::Handling;
    int das = 10;
    int arr = 2;
    int softDrop = 2;
    int lockDelay = 0;
    EntryDelay entryDelay = EntryDelay::Fixed;
    int entry = 1;
    int clear = 0;
    /// For this long the game's first piece does not fall.
    int opening = 0;

    bool operator==(const FrameRules&) const = default;
};

/// The rows that clears send in Versus, and how they come in. The first three lists begin at a clear of one row.
struct AttackRules {
    std::vector<int> lines{0, 1, 2, 4, 5};
    std::vector<int> minis{0, 1, 2, 4, 5};
    std::vector<int> spins{2, 4, 6, 8, 10};
    int backToBack = 1;
    int perfect = 10;
    bool perfectAdds = false;
    ComboAttack comboStyle = ComboAttack::Table;
    /// The extra rows for each combo, beginning at a combo of 0.
    std::vector<int> combos{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    int garbageDelayMs = 0;
    /// The most rows that enter after one lock.
    int garbageCap = 10;
    /// The chance, in per cent, that the hole moves between two rows of one attack.
    int messiness = 0;

    bool operator==(const AttackRules&) const = default;
};

struct Grade {
    std::string name;
    int score = 0;

    bool operator==(const Grade&) const = default;
};

/// On reaching `level`, a game must have this score within this time to stay in the running for the top grade.
struct GradeCheck {
    int level = 0;
    int score = 0;
    int seconds = 0;

    bool operator==(const GradeCheck&) const = default;
};

/// One row of the gravity table, which holds from its level on.
struct GravityStep {
    int level = 0;
    /// This is in frames for a row under the policy `Frames`, and in 256ths of a row for a frame under `Fraction`.
    int gravity = 0;

    bool operator==(const GravityStep&) const = default;
};

/// Everything that decides how a game plays. Each member is a key of a ruleset file; the defaults are Classic's.
struct Rules {
    int width = 14;
    int height = 29;
    int hiddenRows = 0;
    AboveRim aboveRim = AboveRim::Stay;

    std::vector<PieceKind> pieces;
    Randomizer randomizer = Randomizer::Uniform;
    /// For each kind of piece, the weights of the kinds that may follow it.
    std::vector<std::vector<int>> nextWeights;
    /// The letters that the randomizer's history starts with.
    std::string history;
    int randomizerTries = 4;
    /// The letters of the kinds that may come first. If it is empty, any may.
    std::string firstPieces;
    bool randomState = false;
    bool randomColour = false;
    int previews = 1;
    bool hold = false;
    Spawn spawn = Spawn::Box;
    int spawnColumn = middleColumn;

    Rotation rotation = Rotation::Kicks;
    std::vector<Point> kicks{{0, 0}};
    bool halfTurn = false;
    /// Unless it is empty, this table replaces the rotation's own kicks for half turns.
    KickTable halfTurnKicks;
    /// Unless it is empty, this table replaces `halfTurnKicks` for pieces whose box is larger than 3x3.
    KickTable longHalfTurnKicks;
    Spins spins = Spins::T;
    SoftDrop softDrop = SoftDrop::Step;
    int softDropMs = 33;
    int softDropRows = 1;
    HardDrop hardDrop = HardDrop::Lock;
    /// With a lock delay of 0, a piece locks as soon as gravity fails to move it down.
    int lockDelayMs = 0;
    int lockResets = 15;
    int clearPauseMs = 200;
    TopOut topOut = TopOut::NoFall;
    FrameRules frames;

    Gravity gravity = Gravity::Score;
    /// Where gravity follows the score, this is the speed at a score of 0.
    int startSpeed = 100;
    std::vector<Micros> fallTimes{Millis(500)};
    Micros shortestFall{1};
    std::vector<GravityStep> gravityTable;
    /// With `heart`, pieces fall as they would this many levels higher.
    int heartLevels = 0;
    bool heart = false;
    LevelBy levelBy = LevelBy::None;
    int levelStep = 10;
    int firstLevel = 1;
    int maxLevel = highestLevel;
    int startLevel = 1;
    int maxStartLevel = 1;
    std::vector<int> extraStartLevels;
    Difficulty difficulty = Difficulty::Easy;
    /// For each difficulty on offer, the time that a piece takes to fall a row, as a percentage of the normal time.
    std::vector<int> difficultyPercents{100};

    Scoring scoring = Scoring::Lines;
    /// Points for clearing one row at once, two rows, and so on.
    std::vector<int> linePoints{14, 28, 42, 56};
    /// At 0 the score has no cap.
    int maxScore = 0;
    std::vector<Grade> grades;
    std::string topGrade;
    std::vector<GradeCheck> topGradeChecks;
    /// For this long a game that has earned the top grade goes on, unscored.
    int creditsFrames = 0;

    AttackRules attack;

    [[nodiscard]] bool hasFrameClock() const { return frames.clock.rate > 0; }
    /// Whether the rules repeat a held direction in their own way, so that the player's handling has no effect.
    [[nodiscard]] bool fixesAutoShift() const {
        return hasFrameClock() && frames.autoShift != AutoShiftStyle::Handling;
    }
    [[nodiscard]] bool hasSrsKicks() const { return rotation == Rotation::Srs || rotation == Rotation::SrsPlus; }

    [[nodiscard]] Well emptyWell() const { return {width, height + hiddenRows}; }

    [[nodiscard]] bool offersDifficulties() const { return difficultyPercents.size() > 1; }

    /// How many rotation states a piece of this kind can be dealt in, counted from state 0.
    [[nodiscard]] int statesDealt(int kind) const {
        return randomState ? static_cast<int>(pieces[kind].states.size()) : 1;
    }
    [[nodiscard]] const Shape& shapeOf(const Piece& piece) const { return pieces[piece.kind].states[piece.state]; }
    [[nodiscard]] std::vector<Point> cellsOf(const Piece& piece) const;
    [[nodiscard]] std::optional<int> kindOf(char letter) const;
    [[nodiscard]] bool allows(Action action) const;

    bool operator==(const Rules&) const = default;
};

/// A piece of this kind as it lies in the hold, if there is one.
inline std::optional<Piece> heldPiece(const Rules& rules, std::optional<int> kind) {
    return kind && rules.hold ? std::optional(Piece{.kind = *kind, .colour = rules.pieces[*kind].colour})
                              : std::nullopt;
}

} // namespace deepwell::inline core
