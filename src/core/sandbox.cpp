#include "core/sandbox.h"

#include "core/movement.h"
#include "core/piece_controller.h"

namespace deepwell::inline core {
namespace {

/// Where the piece can be on this board: where it is, or else at its spawn or above.
std::optional<Piece> placeFor(const Rules& rules, const Well& board, const Piece& piece) {
    return fits(rules, board, piece) ? piece : lifted(rules, board, atSpawn(rules, piece));
}

Piece respawned(const Rules& rules, Piece piece) {
    piece.state = rules.randomState ? piece.state : 0;
    return atSpawn(rules, piece);
}

} // namespace

void Sandbox::remember(const GameState& game) {
    if (undoStack_.size() == mostUndos) {
        undoStack_.erase(undoStack_.begin());
    }
    undoStack_.emplace_back(game);
    redoStack_.clear();
}

bool Sandbox::apply(GameState& game, const Edit& edit) {
    return std::visit([&](const auto& specific) { return this->make(game, specific); }, edit);
}

bool Sandbox::make(GameState& game, const PaintCell& paint) {
    const Point cell = paint.cell;
    Well board = game.well;
    if (cell.x < 0 || cell.x >= board.width() || cell.y < 0 || cell.y >= board.rows() || paint.colour > greyCell ||
        board.at(cell) == paint.colour) {
        return false;
    }
    board.set(cell, paint.colour);
    const bool joins = paint.continuesStroke && !undoStack_.empty();
    const bool done = make(game, SetBoard{board});
    if (done && joins) {
        undoStack_.pop_back();
    }
    return done;
}

bool Sandbox::make(GameState& game, const SetQueue& queue) {
    const Rules& rules = *game.rules;
    PieceQueue pieces = game.players.front().queue;
    pieces.restart(rules, queue.kinds);
    const std::optional<Piece> piece = placeFor(rules, game.well, atSpawn(rules, pieces.deal(rules)));
    if (!piece || queue.kinds.empty()) {
        return false;
    }
    remember(game);
    game.players.front().queue = pieces;
    game.players.front().holdUsed = false;
    PieceController(game, nullptr).enter(*piece);
    return true;
}

bool Sandbox::make(GameState& game, const SetBoard& setting) {
    const std::optional<Piece> piece =
        placeFor(*game.rules, setting.board, setting.piece.value_or(*game.players.front().piece));
    if (!piece || (setting.board == game.well && piece == game.players.front().piece)) {
        return false;
    }
    remember(game);
    game.well = setting.board;
    PieceController(game, nullptr).enter(*piece);
    return true;
}

bool Sandbox::make(GameState& game, const SetPosition& position) {
    const Rules& rules = *game.rules;
    Player& player = game.players.front();
    PieceQueue pieces = player.queue;
    pieces.restart(rules, position.queue);
    const Piece first = atSpawn(rules, pieces.deal(rules));
    const std::optional<Piece> piece = placeFor(rules, position.board.board, position.board.piece.value_or(first));
    if (!piece) {
        return false;
    }
    remember(game);
    game.well = position.board.board;
    player.queue = pieces;
    player.held = heldPiece(rules, position.held);
    player.holdUsed = false;
    PieceController(game, nullptr).enter(*piece);
    return true;
}

bool Sandbox::restore(GameState& game, Positions& from, Positions& to) {
    if (from.empty()) {
        return false;
    }
    to.emplace_back(game);
    const GameState& then = *from.back();
    // Undo and redo restore only the position. The clock and the held keys stay as they are now.
    game.well = then.well;
    game.tally = then.tally;
    game.players.front().queue = then.players.front().queue;
    game.players.front().held = then.players.front().held;
    game.players.front().holdUsed = then.players.front().holdUsed;
    const Piece piece = *then.players.front().piece;
    from.pop_back();
    const Piece atTop = respawned(*game.rules, piece);
    PieceController(game, nullptr).enter(fits(*game.rules, game.well, atTop) ? atTop : piece);
    return true;
}

} // namespace deepwell::inline core
