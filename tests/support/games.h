#pragma once

#include "core/game.h"
#include "files/folders.h"
#include "rules/board_text.h"
#include "rules/catalogue.h"
#include "rules/game_choice.h"

#include <algorithm>

namespace deepwell {

using namespace std::chrono_literals;

using Cells = std::vector<Point>;

inline std::vector<std::string> builtInRulesets() {
    return {"classic",   "modern", "deep", "dw-arena", "dw-console", "dw-handheld",
            "dw-arcade", "walled", "lcd",  "pocket",   "campus"};
}

/// A game's start in the notation of `deepwell-cli sim`.
struct Scene {
    std::string rules = "classic";
    std::string mode = "endless";
    std::string queue;
    std::string board;
    std::string piece;
    /// Lines of TOML that override the ruleset's.
    std::string set;
    Handling handling;
    std::uint64_t seed = 0;
    Millis countdown{};
    /// If the mode needs more, it has as many as it needs.
    int seats = 1;
};

inline MatchSetup setupOf(const Scene& scene) {
    const auto rules = Catalogue(installFolder()).load(scene.rules, parseToml(scene.set, "scene").children).rules;
    const Well board = boardFromText(*rules, scene.board);
    MatchSetup setup{
        .rules = rules, .mode = anyModeCalled(scene.mode), .seed = scene.seed, .countdown = scene.countdown};
    setup.setSeats(std::vector<SeatSetup>(std::max(scene.seats, setup.mode.minSeats), {.handling = scene.handling}));
    setup.mode.start.board = scene.board.empty() ? std::nullopt : std::optional(board);
    setup.mode.start.queue = queueFromText(*rules, scene.queue);
    setup.mode.start.piece =
        scene.piece.empty() ? std::nullopt : std::optional(pieceFromText(*rules, board, scene.piece));
    return setup;
}

inline Game start(const Scene& scene) {
    return Game(setupOf(scene));
}

inline void tap(Game& game, Action action, int times = 1) {
    for (; times > 0; --times) {
        game.apply(action, Edge::Press);
        game.apply(action, Edge::Release);
    }
}

/// Hard-drops the piece, and returns what its lock counted as.
inline Clear dropped(Game& game) {
    EventLog log;
    game.apply(Action::HardDrop, Edge::Press, &log);
    game.apply(Action::HardDrop, Edge::Release, &log);
    const auto lock = std::ranges::find(log, EventKind::Locked, &GameEvent::kind);
    return lock == log.end() ? Clear{} : lock->clear;
}

inline void wait(Game& game, Millis time) {
    game.advanceTo(game.now() + time);
}

inline void runFrames(Game& game, int frames) {
    game.advanceTo(game.rules().frames.clock.after(game.now(), frames));
}

/// Taps a key. With a frame clock, the game then runs until the key has acted and can be pressed afresh.
inline void tapAndWait(Game& game, Action action) {
    tap(game, action);
    if (game.rules().hasFrameClock()) {
        runFrames(game, 2);
    }
}

inline std::vector<Point> cellsInPlay(const Game& game) {
    return game.rules().cellsOf(game.player().piece.value());
}

/// The leftmost column and lowest row of the falling piece.
inline Point cornerOf(const Game& game) {
    const Piece piece = game.player().piece.value();
    return piece.box + game.rules().shapeOf(piece).corner();
}

inline char letterInPlay(const Game& game) {
    return game.rules().pieces[game.player().piece.value().kind].letter;
}

/// The settled cells as "ROW/ROW", without the empty rows above.
inline std::string stackOf(const Game& game) {
    return game.well().stackHeight() == 0 ? "" : stackToText(game.rules(), game.well());
}

inline std::string repeatedRow(const std::string& row, int times) {
    std::string board = row;
    for (; times > 1; --times) {
        board += "/" + row;
    }
    return board;
}

inline void PrintTo(Point point, std::ostream* out) {
    *out << '(' << point.x << ", " << point.y << ')';
}

} // namespace deepwell
