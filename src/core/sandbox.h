#pragma once

#include "core/edits.h"
#include "core/game_state.h"

namespace deepwell::inline core {

/// Edits a game's position, and keeps the positions that undo and redo return to.
class Sandbox {
public:
    static constexpr std::size_t mostUndos = 1000;

    /// Saves the position for undo. Call it just before the position changes.
    void remember(const GameState& game);
    /// Returns false, and changes nothing, if the edit has no effect or would leave no room for the piece.
    bool apply(GameState& game, const Edit& edit);

    bool operator==(const Sandbox&) const = default;

private:
    /// Positions are shared, so that copying a game doesn't copy its undo history.
    using Positions = std::vector<Shared<GameState>>;

    bool make(GameState& game, const PaintCell& paint);
    bool make(GameState& game, const SetQueue& queue);
    bool make(GameState& game, const SetBoard& setting);
    bool make(GameState& game, const SetPosition& position);
    bool make(GameState& game, Undo) { return restore(game, undoStack_, redoStack_); }
    bool make(GameState& game, Redo) { return restore(game, redoStack_, undoStack_); }
    /// Goes back to the position on top of `from`, and saves the present one on `to`.
    static bool restore(GameState& game, Positions& from, Positions& to);

    Positions undoStack_;
    Positions redoStack_;
};

} // namespace deepwell::inline core
