#include "screens/parts/stage_guide.h"

#include "bot/stage_play.h"
#include "replay/playback.h"
#include "screens/parts/assistant.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/callouts.h"
#include "view/journey_art.h"
#include "view/stage_card.h"

namespace deepwell::inline screens {
namespace {

/// Whether a piece of this kind is in play, or would be after a hold.
bool isAtHand(const Game& game, int kind) {
    const Player& player = game.player();
    const bool mayHold = game.rules().hold && !player.holdUsed;
    return player.piece->kind == kind || (mayHold && player.held.value_or(player.queue.upcoming(0)).kind == kind);
}

/// Replaces "{left}" and its like with the player's keys.
std::string withKeys(std::string text, const KeyHelp& keyHelp) {
    for (std::size_t index = 0; index < commandNames.size(); ++index) {
        const std::string slot = "{" + std::string(commandNames[index]) + "}";
        const std::string key = "[" + keyHelp.label(static_cast<Command>(index)) + "]";
        for (std::size_t at = text.find(slot); at != std::string::npos; at = text.find(slot, at + key.size())) {
            text.replace(at, slot.size(), key);
        }
    }
    return text;
}

} // namespace

StageGuide::StageGuide(const Stage& stage) : stage_(stage) {
    if (!stage.outlines) {
        return;
    }
    search_.emplace(stage.setup.rules, stage.setup.mode);
    if (stage.solution.pieces.empty()) {
        return;
    }
    const Replay replay = playSolution(stage).replay();
    Playback playback(replay);
    Board board(playback.game().well());
    EventLog events;
    playback.advanceTo({replay.outcome.time}, &events);
    for (const GameEvent& event : events) {
        if (event.kind == EventKind::Locked && event.well == 0) {
            path_.push_back({board, placementOf(*stage.setup.rules, *event.piece)});
            board.place(*stage.setup.rules, path_.back().placement);
        }
    }
}

void StageGuide::follow(const EventLog& events, const Game& game) {
    for (const GameEvent& event : events) {
        if (event.kind == EventKind::Locked && event.clear.rows > 0) {
            captionEnds_ = event.time + Callouts::captionTime;
        }
    }
    const std::pair moment(game.tally().pieces, game.player().holdUsed);
    if (!search_ || !game.player().piece || std::exchange(chosenAt_, moment) == moment) {
        return;
    }
    const Step* step = moment.first < std::ssize(path_) ? &path_[moment.first] : nullptr;
    const bool onPath = step != nullptr && step->board == Board(game.well()) && isAtHand(game, step->placement.kind);
    strayed_ = !onPath && !path_.empty();
    const std::vector<RatedMove> ranked =
        onPath ? std::vector<RatedMove>{{{step->placement}}} : search_->rank(game, {4, 6});
    outline_ = ranked.empty() ? std::nullopt : std::optional(ranked.front().move.placement);
}

std::string StageGuide::wordsFor(const Strings& strings, const KeyHelp& keyHelp, const Game& game) const {
    const std::vector<std::string>& steps = stage_.wordsIn(strings.language()).steps;
    if (strayed_) {
        return withKeys(strings("stage.strayed"), keyHelp);
    }
    // A hint in a stage that is no lesson has done its job after the first few pieces.
    constexpr int piecesWithHint = 4;
    const auto piece = static_cast<std::size_t>(game.tally().pieces);
    const bool silent = steps.empty() || (!stage_.outlines && piece >= steps.size() + piecesWithHint);
    return silent ? "" : withKeys(steps[std::min(piece, steps.size() - 1)], keyHelp);
}

void StageGuide::draw(Canvas& canvas, const Strings& strings, const KeyHelp& keyHelp, const Game& game,
                      const WellLayout& layout) const {
    if (!game.player().piece) {
        return;
    }
    const std::string words = wordsFor(strings, keyHelp, game);
    const int width = std::clamp(layout.area.w - 20, 200, 280);
    const int height = paragraphHeight(canvas, words, width);
    const Rect box{layout.area.centreX() - width / 2, layout.area.y + layout.area.h * 3 / 10, width, height};
    // The words give way to a stack that reaches them.
    if (!words.empty() && captionEnds_ <= game.now() && layout.rowAt(game.well().stackHeight()).y > box.bottom()) {
        canvas.fill(box.inset(-6), theme::button.withAlpha(150));
        drawParagraph(canvas, words, box, {theme::white, Align::Centre});
    }
    if (outline_) {
        for (const Point cell : game.rules().cellsOf(pieceOf(game.rules(), *outline_))) {
            canvas.fill(layout.cellAt(cell), theme::accent.withAlpha(70));
        }
        drawSuggestion(canvas, strings, game, *outline_, layout);
    }
}

void StageGuide::drawBriefing(Canvas& canvas, const Strings& strings, const Aids& aids, int earned) const {
    constexpr int width = 264;
    const bool hasRivals = !stage_.setup.mode.isSolo();
    const int height =
        stageCardHeight(canvas, strings, stage_, width - 32) + (hasRivals ? largeArt + 2 * lineHeight : 0);
    const Rect plate{safeArea.centreX() - width / 2, 104, width, height + 38 + lineHeight};
    drawPlate(canvas, plate, theme::accent);
    Rect room = plate.inset(16);
    room.h -= lineHeight + 6;
    drawLabel(canvas, strings("stage.begin"), {room.x, room.bottom() + 6, room.w, lineHeight},
              {theme::accent, Align::Centre});
    room = drawStageCard(canvas, strings, stage_, earned, room);
    if (hasRivals) {
        drawStagePreview(canvas, strings, stage_, aids, room);
    }
}

} // namespace deepwell::inline screens
