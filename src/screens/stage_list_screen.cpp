#include "screens/stage_list_screen.h"

#include "screens/descent_screen.h"
#include "screens/open_stage.h"
#include "ui/page.h"
#include "ui/text.h"
#include "view/journey_art.h"
#include "view/stage_card.h"

namespace deepwell::inline screens {
namespace {

constexpr Rect stageList{pageBody.x, pageBody.y, 250, pageBody.h - 8};
constexpr Rect stageWords{stageList.right() + 20, pageBody.y + 4, 224, pageBody.h - 12};
constexpr Rect stageSample{pageBody.right() - 184, pageBody.y, 184, pageBody.h - 8};
constexpr Rect stageListButtons = pageButtons(3, 115);

} // namespace

StageListScreen::StageListScreen(Context& context, Stage::Kind kind)
    : context_(context), kind_(kind), list_(stageList), buttons_(stageListButtons, [this] {
          const Strings& strings = context_.strings;
          return std::vector<Button>{
              {strings("stage.solution"), [this] { watchSolution(context_, *stage()); }, offersSolution()},
              {strings("button.play"), [this] { playStage(context_, *stage()); }, stage() != nullptr},
              {strings("button.back"), [this] { showDescent(context_); }}};
      }) {
    context.progress.read(context.games);
    readStages();
}

void StageListScreen::readStages() {
    stages_ = kind_ == Stage::Kind::Own ? context_.stageLibrary.own() : StageList{context_.descent()};
    std::vector<Stage>& stages = stages_.stages;
    std::erase_if(stages, [this](const Stage& each) { return each.kind != kind_; });
    context_.learnNames(stages);
    const auto last = std::ranges::find(stages, context_.cursors.stage, &Stage::id);
    list_.reset(static_cast<int>(stages.size() + stages_.faults.size()),
                last == stages.end() ? 0 : static_cast<int>(last - stages.begin()));
}

void StageListScreen::onKey(const KeyInput& input) {
    if (input.vertical() != 0) {
        list_.step(input.vertical());
        context_.speaker.play(Sound::MenuMove);
    } else if (input.presses(MenuMove::Confirm) && stage() != nullptr) {
        playStage(context_, *stage());
    } else if (input.asksForSolution() && offersSolution()) {
        watchSolution(context_, *stage());
    } else if (input.presses(MenuMove::Back)) {
        showDescent(context_);
    }
}

void StageListScreen::onMouse(const MouseEvent& event) {
    if (stage() != nullptr && list_.clicksSelected(event)) {
        playStage(context_, *stage());
    } else if (!list_.onMouse(event)) {
        buttons_.onMouse(event);
    }
}

void StageListScreen::drawRow(Canvas& canvas, int index, Rect row) const {
    constexpr int starsWidth = 60;
    const Rect label{row.x + 10, row.y, row.w - starsWidth - 10, row.h};
    if (const auto broken = index - std::ssize(stages_.stages); broken >= 0) {
        drawLabel(canvas, utf8(pathFromUtf8(stages_.faults[broken].place.source).filename()), label, {theme::warning});
        return;
    }
    const Stage& each = stages_.stages[index];
    drawLabel(canvas, each.wordsIn(context_.strings.language()).name, label,
              {index == list_.selected() ? theme::accent : theme::text});
    drawStars(canvas, context_.progress.starsOf(each), {label.right(), row.y, starsWidth, row.h});
}

void StageListScreen::draw(Canvas& canvas) const {
    const Strings& strings = context_.strings;
    drawPage(canvas, strings(kind_ == Stage::Kind::Own ? "descent.own" : "descent.lessons"), strings("choose.keys"),
             stageListButtons);
    list_.draw(canvas, true, [&](int index, Rect row) { drawRow(canvas, index, row); });
    if (stage() != nullptr) {
        drawStageCard(canvas, strings, *stage(), context_.progress.starsOf(*stage()), stageWords);
        drawStagePreview(canvas, strings, *stage(), context_.settings.aids, stageSample);
    } else if (list_.count() > 0) {
        const Diagnostic& fault = stages_.faults[list_.selected() - stages_.stages.size()];
        drawParagraph(canvas, strings("choose.broken") + "\n" + strings.describe(fault),
                      {stageWords.x, stageWords.y, pageBody.right() - stageWords.x, stageWords.h}, {theme::warning});
    } else {
        drawParagraph(canvas, strings("descent.no_own"), pageBody.inset(150), {theme::text, Align::Centre});
    }
    buttons_.draw(canvas);
}

} // namespace deepwell::inline screens
