#include "core/movement.h"
#include "core/state_hash.h"
#include "support/random_play.h"

#include <bit>

namespace deepwell {
namespace {

/// Half of the wells are narrow, where random play does clear rows.
Game randomGame() {
    return start({.set = *rc::gen::element<std::string>("", "width = 4\nspawn_column = 0"),
                  .handling = randomHandling(),
                  .seed = *rc::gen::arbitrary<std::uint64_t>()});
}

int settledCells(const Well& well) {
    int cells = 0;
    for (int y = 0; y < well.rows(); ++y) {
        cells += std::popcount(well.row(y));
    }
    return cells;
}

RC_GTEST_PROP(AnyGame, ConservesCellsAndNeverOverlaps, ()) {
    Game game = randomGame();
    for (const RandomStep& step : randomSteps()) {
        wait(game, step.wait);
        game.apply(step.action, step.edge);
        RC_ASSERT(settledCells(game.well()) == 4 * game.tally().pieces - game.well().width() * game.tally().lines);
        if (game.player().piece) {
            for (const Point cell : cellsInPlay(game)) {
                RC_ASSERT(cell.x >= 0 && cell.x < game.well().width() && cell.y >= 0 && cell.y < game.well().rows());
                RC_ASSERT(game.well().at(cell) == emptyCell);
            }
        }
    }
}

RC_GTEST_PROP(AnyGame, IsTheSameHoweverItsTimeIsSplit, ()) {
    Game whole = randomGame();
    Game split = whole;
    const Millis slice(*rc::gen::element(1, 7, 16, 21));
    for (const RandomStep& step : randomSteps()) {
        wait(whole, step.wait);
        for (Millis left = step.wait; left > 0ms; left -= slice) {
            wait(split, std::min(left, slice));
        }
        whole.apply(step.action, step.edge);
        split.apply(step.action, step.edge);
    }
    RC_ASSERT(whole == split);
}

TEST(StateHash, FollowsTheDocumentedOrder) {
    // Worked out apart from the game, from docs/formats.md.
    Game game = start({.queue = "OI"});
    tap(game, Action::HardDrop);
    wait(game, 10ms);
    EXPECT_EQ(stateHash(game), 0x9AD3D5A7FE360BBAU);
}

} // namespace
} // namespace deepwell
