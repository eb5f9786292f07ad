#include "replay/fumen_position.h"

#include "replay/fumen_quiz.h"
#include "rules/board_text.h"
#include "text/input_error.h"
#include "text/words.h"

#include <algorithm>

namespace deepwell::inline replay {
namespace {

/// A comment has room for about four thousand characters.
constexpr std::size_t longestQuiz = 1000;

[[noreturn]] void refuseWidth(const Rules& rules) {
    throw InputError({"fault.fumen.width", {fumenWidth, rules.width}});
}

/// Returns how many columns of the well lie to the left of a page, which stands in its middle.
int pageMarginIn(const Rules& rules) {
    if (rules.width < fumenWidth) {
        refuseWidth(rules);
    }
    return (rules.width - fumenWidth) / 2;
}

std::optional<Piece> pieceFrom(const FumenPiece& shown, const Rules& rules, int margin) {
    const std::optional<int> kind = rules.kindOf(shown.letter);
    if (!kind) {
        return std::nullopt;
    }
    std::vector<Point> cells = shown.cells;
    for (Point& cell : cells) {
        cell.x += margin;
    }
    const int stateCount = static_cast<int>(rules.pieces[*kind].states.size());
    Piece piece{.kind = *kind, .colour = rules.pieces[*kind].colour};
    for (int turns = 0; turns < stateCount; ++turns) {
        piece.state = (shown.state + turns) % stateCount;
        piece.box = cells.front() - rules.shapeOf(piece).cells().front();
        if (rules.cellsOf(piece) == cells) {
            return piece;
        }
    }
    return std::nullopt;
}

} // namespace

Edit positionFrom(const FumenPage& page, const Rules& rules) {
    const int margin = pageMarginIn(rules);
    std::vector<std::string> rows = page.rows;
    for (std::string& row : rows) {
        std::ranges::replace_if(
            row, [&rules](char letter) { return letter != '.' && !rules.kindOf(letter); }, '#');
        row.insert(0, margin, '#').resize(rules.width, '#');
    }
    SetBoard board{boardFromText(rules, joined(rows, "/")),
                   page.piece ? pieceFrom(*page.piece, rules, margin) : std::nullopt};
    const std::optional<fumen::Quiz> quiz = fumen::quizIn(page.comment);
    if (!quiz || (quiz->hold + quiz->queue).empty() ||
        !std::ranges::all_of(quiz->hold + quiz->queue,
                             [&rules](char letter) { return rules.kindOf(letter).has_value(); })) {
        return board;
    }
    // In rules without a hold, the held piece comes first.
    const bool holds = rules.hold && !quiz->hold.empty() && !quiz->queue.empty();
    const std::vector<int> queue = queueFromText(rules, (holds ? "" : quiz->hold) + quiz->queue);
    // The page's own piece may show the answer, played with a hold.
    if (board.piece && board.piece->kind != queue.front()) {
        board.piece.reset();
    }
    return SetPosition{board, queue, holds ? std::optional(queueFromText(rules, quiz->hold).front()) : std::nullopt};
}

std::string fumenOf(const Game& game) {
    const Rules& rules = game.rules();
    const int margin = pageMarginIn(rules);
    std::vector<std::string> rows = boardToText(rules, game.well(), game.well().stackHeight());
    for (std::string& row : rows) {
        if ((row.substr(0, margin) + row.substr(margin + fumenWidth)).find_first_not_of(".#") != std::string::npos) {
            refuseWidth(rules);
        }
        row = row.substr(margin, fumenWidth);
        std::ranges::replace_if(
            row, [](char letter) { return std::string_view(".IOTSZJL").find(letter) == std::string::npos; }, '#');
    }
    std::optional<FumenPiece> shown;
    if (std::optional<Piece> piece = game.player().piece) {
        piece->box.x -= margin;
        shown = {rules.pieces[piece->kind].letter, piece->state, rules.cellsOf(*piece)};
    }
    const SetPosition position = positionEditOf(game);
    const fumen::Quiz quiz{position.held ? queueToText(rules, {*position.held}) : "",
                           queueToText(rules, position.queue).substr(0, longestQuiz)};
    const bool standardPieces = (quiz.hold + quiz.queue).find_first_not_of("IOTSZJL") == std::string::npos;
    return encodeFumen(rows, shown, standardPieces ? fumen::commentOf(quiz) : "");
}

SetPosition positionEditOf(const Game& game) {
    const Player& player = game.player();
    std::vector<int> queue = player.queue.decidedKinds();
    if (player.piece) {
        queue.insert(queue.begin(), player.piece->kind);
    }
    return {{game.well()}, queue, player.held ? std::optional(player.held->kind) : std::nullopt};
}

} // namespace deepwell::inline replay
