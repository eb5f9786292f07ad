#include "bot/perfect_clear.h"
#include "support/bot_games.h"
#include "support/random_play.h"

namespace deepwell {
namespace {

constexpr int noLimit = 1'000'000;

/// The reference: every move within the rows, with nothing ruled out beforehand.
bool clearsByTryingAll(const MoveGenerator& generator, const Position& position, int rows) {
    for (const bool hold : {false, true}) {
        std::vector<Placement> placements;
        if (const std::optional<Piece> piece = QueueCursor(position).next(generator.rules(), position, hold)) {
            generator.generate(position.board, *piece, false, placements);
        }
        for (const Placement& placement : placements) {
            Board board = position.board;
            const int left = rows - board.place(generator.rules(), placement).rows;
            if (board.height() == 0 ||
                (board.height() <= left &&
                 clearsByTryingAll(generator, after(generator.rules(), position, {placement, hold}), left))) {
                return true;
            }
        }
    }
    return false;
}

TEST(PerfectClears, GiveThePublishedCount) {
    const MatchSetup setup = setupOf(
        {.rules = "modern", .board = "#####....#/######...#/#######..#/######...#", .set = "half_turn = false"});
    const MoveGenerator generator(setup.rules);
    Start start = setup.mode.start;
    int solvable = 0;
    for (int number = 0; number < 7 * 7 * 7 * 7; ++number) {
        start.queue = {number % 7, number / 7 % 7, number / 49 % 7, number / 343};
        if (std::set(start.queue.begin(), start.queue.end()).size() == 4) {
            solvable +=
                findPerfectClear(generator, positionAtStart(*setup.rules, start), noLimit).moves.empty() ? 0 : 1;
        }
    }
    EXPECT_EQ(solvable, 514);
}

RC_GTEST_PROP(PerfectClears, AreFoundJustWhenTryingEveryMoveFindsOne, (std::uint64_t seed, bool hold)) {
    const auto rules =
        setupOf({.rules = "modern", .set = std::string("width = 4\nhold = ") + (hold ? "true" : "false")}).rules;
    const MoveGenerator generator(rules);
    Random random(seed, Stream::Cosmetic);
    Start start{.board = rules->emptyWell(), .queue = std::vector<int>(4)};
    std::ranges::generate(start.queue, [&random] { return random.below(7); });
    while (Board(*start.board).cellCount() < 4) {
        start.board->set({random.below(4), random.below(2)}, greyCell);
    }
    start.board->clearFullRows();
    Position position = positionAtStart(*rules, start);
    const std::vector<Move> moves = findPerfectClear(generator, position, noLimit).moves;
    RC_ASSERT(moves.empty() != clearsByTryingAll(generator, position, 5));
    for (const Move& move : moves) {
        RC_ASSERT(QueueCursor(position).next(*rules, position, move.hold).value().kind == move.placement.kind);
        position = after(*rules, position, move);
    }
    RC_ASSERT(moves.empty() || position.board.height() == 0);
}

TEST(PerfectClears, SayWhenTheSearchGaveUp) {
    const MatchSetup setup = setupOf({.rules = "modern", .queue = "SZSZSZSZSZS"});
    const PerfectClear found =
        findPerfectClear(MoveGenerator(setup.rules), positionAtStart(*setup.rules, setup.mode.start), 3);
    EXPECT_TRUE(found.gaveUp && found.moves.empty());
}

TEST(TheBot, TakesAPerfectClearThatItsBeamIsTooNarrowFor) {
    const Recording recording =
        playedByBot({.rules = "modern", .queue = "TIZLOJS", .board = "#####....#/######...#/#######..#/######...#"},
                    {Aim::Score, {300, 1}}, 3);
    EXPECT_EQ(stackOf(recording.game()), "");
}

} // namespace
} // namespace deepwell
