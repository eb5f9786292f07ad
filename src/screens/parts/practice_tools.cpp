#include "screens/parts/practice_tools.h"

#include "replay/fumen_position.h"
#include "rules/board_text.h"
#include "text/input_error.h"
#include "ui/text.h"
#include "ui/widgets.h"
#include "view/key_help.h"

#include <algorithm>
#include <utility>

namespace deepwell::inline screens {
namespace {

constexpr std::size_t longestQueue = 56;
constexpr int swatchPitch = 20;

/// `inner` is the inside of the lowest panel.
Rect swatchAt(Colour colour, Rect inner) {
    return {inner.x + (colour - 1) * swatchPitch, inner.bottom() - swatchPitch, swatchPitch, swatchPitch};
}

} // namespace

bool PracticeTools::onKey(const KeyInput& input, Millis now) {
    if (!input.pressed()) {
        return false;
    }
    try {
        if (typed_) {
            onQueueKey(input);
        } else if (input.chord) {
            onChord(letterOn(input.key), now);
        } else if (input.command) {
            return false;
        } else if (input.key == Key::Tab) {
            session_.releaseAll();
            typed_.emplace();
        } else if (input.key == Key::Delete) {
            emptyWell();
        } else if (input.key == Key::PageUp || input.key == Key::PageDown) {
            turnPage(input.key == Key::PageUp ? -1 : 1);
        }
    } catch (const InputError& error) {
        refuse(error, now);
    }
    return true;
}

void PracticeTools::onMouse(const MouseEvent& event, const WellPlace& place) {
    using Kind = MouseEvent::Kind;
    if (event.kind == Kind::Release) {
        stroke_.reset();
    } else if ((event.kind == Kind::Press || event.kind == Kind::SecondPress) && place.well.area.contains(event.at)) {
        const bool erases =
            event.kind == Kind::SecondPress || session_.game().well().at(place.well.cellUnder(event.at)) == brush_;
        stroke_ = {erases ? emptyCell : brush_, event.at};
    }
    for (Colour colour = 1; colour <= greyCell && event.kind == Kind::Press; ++colour) {
        brush_ = swatchAt(colour, place.columns.front().inset(panelPadding)).contains(event.at) ? colour : brush_;
    }
    if (!stroke_) {
        return;
    }
    // A quick mouse jumps over cells, so the line from where it last was is painted.
    const Point from = std::exchange(stroke_->last, event.at);
    const Point way = event.at - from;
    const int steps = std::max({1, std::abs(way.x), std::abs(way.y)});
    for (int step = 0; step <= steps; ++step) {
        paint(from + Point{way.x * step / steps, way.y * step / steps}, place.well);
    }
}

void PracticeTools::cancel() {
    stroke_.reset();
    typed_.reset();
}

std::vector<Panel> PracticeTools::panels(const KeyHelp& keyHelp) const {
    std::vector<Panel> panels{tablePanel("", {{strings_("command.hard_drop"), {keyHelp.label(Command::HardDrop)}},
                                              {strings_("practice.undo"), {"Ctrl+Z"}},
                                              {strings_("practice.redo"), {"Ctrl+Y"}},
                                              {strings_("practice.queue"), {keyHelp.label(Key::Tab)}},
                                              {strings_("practice.empty"), {keyHelp.label(Key::Delete)}},
                                              {strings_("practice.copy"), {"Ctrl+C"}},
                                              {strings_("practice.paste"), {"Ctrl+V"}},
                                              {strings_("practice.save"), {"Ctrl+S"}}})};
    if (strings_.usesGamepad()) {
        panels.front() = tablePanel("", {keyHelp.row("command.hard_drop", {Command::HardDrop}),
                                         keyHelp.row("practice.more", {Command::Pause})});
    }
    if (pages_.size() > 1 || (!pages_.empty() && !pages_.front().comment.empty())) {
        const std::string heading =
            strings_("practice.page", {std::to_string(page_ + 1), std::to_string(pages_.size())});
        panels.push_back(headedPanel(heading, 4 * lineHeight, [this](Canvas& canvas, Rect area) {
            drawLabel(canvas, strings_("practice.turn_page"), {area.x, area.y, area.w, fontHeight}, {theme::accent});
            drawParagraph(canvas, pages_[page_].comment, {area.x, area.y + lineHeight, area.w, area.h - lineHeight});
        }));
    }
    panels.push_back(headedPanel(strings_("practice.paint"), swatchPitch, [this](Canvas& canvas, Rect area) {
        for (Colour colour = 1; colour <= greyCell; ++colour) {
            canvas.tile(colour, swatchAt(colour, area).inset(2), theme::white);
        }
        drawOutline(canvas, swatchAt(brush_, area), theme::white, 2);
    }));
    return panels;
}

void PracticeTools::drawPrompt(Canvas& canvas) const {
    if (!typed_) {
        return;
    }
    std::string letters;
    for (const PieceKind& kind : session_.game().rules().pieces) {
        letters += kind.letter;
    }
    const Rect plate{shaft.x + 8, 200, shaft.w - 16, 156};
    const Rect inner = plate.inset(panelPadding);
    drawPlate(canvas, plate, theme::accent);
    drawParagraph(canvas, strings_("practice.type_queue", {letters}), {inner.x, inner.y, inner.w, 3 * lineHeight});
    drawParagraph(canvas, *typed_ + "_", {inner.x, inner.y + 62, inner.w, 2 * lineHeight}, {theme::lcd});
    drawLabel(canvas, strings_("prompt.keys"), {inner.x, inner.bottom() - fontHeight, inner.w, fontHeight},
              {theme::faint});
}

char PracticeTools::letterOn(Key key) const {
    if (key >= Key::Digit1 && key <= Key::Digit0) {
        return "1234567890"[static_cast<int>(key) - static_cast<int>(Key::Digit1)];
    }
    if (const std::string printed = desktop_.keyName(key); printed.size() == 1) {
        return printed.front();
    }
    return key >= Key::A && key <= Key::Z ? static_cast<char>('A' + static_cast<int>(key) - static_cast<int>(Key::A))
                                          : ' ';
}

void PracticeTools::onChord(char letter, Millis now) {
    if (letter == 'Z') {
        edit(Undo{});
    } else if (letter == 'Y') {
        edit(Redo{});
    } else if (letter == 'V') {
        paste(now);
    } else if (letter == 'C') {
        desktop_.setClipboard(fumenOf(session_.game()));
        notices_.flash(strings_("practice.copied"), now);
    } else if (letter == 'S') {
        saveAsStage(now);
    }
}

void PracticeTools::saveAsStage(Millis now) {
    const SetPosition position = positionEditOf(session_.game());
    const StageWords words{strings_("practice.stage_name", {dateText(desktop_.calendarTime()).substr(5)}),
                           strings_("practice.stage_goal", {std::to_string(rowsToClearFrom(position.board.board))})};
    // Stars are kept by the file's name, so a new position must not take the name of one that was deleted.
    const std::string name = "practice-" + std::to_string(desktop_.calendarTime());
    const Path file =
        stages_.add(name, stageToToml(session_.recording().ruleset(), position, strings_.language(), words));
    notices_.flash(strings_("descent.added"), now, strings_("practice.stage_file", {utf8(file.filename())}));
}

void PracticeTools::onQueueKey(const KeyInput& input) {
    const Rules& rules = session_.game().rules();
    if (input.presses(MenuMove::Confirm)) {
        setUp(SetQueue{queueFromText(rules, *std::exchange(typed_, std::nullopt))});
    } else if (input.presses(MenuMove::Back) || input.key == Key::Tab) {
        typed_.reset();
    } else if (input.key == Key::Backspace && !typed_->empty()) {
        typed_->pop_back();
    } else if (!input.chord && rules.kindOf(letterOn(input.key)) && typed_->size() < longestQueue) {
        *typed_ += letterOn(input.key);
    }
}

void PracticeTools::paste(Millis now) {
    try {
        pages_ = decodeFumen(desktop_.clipboard());
        showPage(0);
    } catch (const InputError& error) {
        refuse(error, now);
    }
}

void PracticeTools::refuse(const InputError& error, Millis now) {
    notices_.flash(strings_("practice.refused"), now, strings_.describe(error.diagnostic()));
}

bool PracticeTools::edit(const Edit& change) {
    const bool done = session_.edit(change);
    if (done) {
        onEdit_();
    }
    return done;
}

bool PracticeTools::setUp(const Edit& change) {
    const bool done = edit(change);
    if (done) {
        setUp_ = positionEditOf(session_.game());
    }
    return done;
}

bool PracticeTools::restoreSetUp() {
    return setUp_ && edit(*setUp_);
}

void PracticeTools::showPage(int page) {
    // The page number is set first, so that the player can step past a page that doesn't fit.
    page_ = page;
    const Edit position = positionFrom(pages_[page], session_.game().rules());
    const auto* board = std::get_if<SetBoard>(&position);
    if (!setUp(position) && (board == nullptr || session_.game().well() != board->board)) {
        throw InputError({"fault.fumen.no_room", {page + 1}});
    }
}

void PracticeTools::turnPage(int step) {
    if (!pages_.empty()) {
        showPage(std::clamp(page_ + step, 0, static_cast<int>(pages_.size()) - 1));
    }
}

void PracticeTools::paint(Point pixel, const WellLayout& well) {
    if (well.area.contains(pixel) && setUp(PaintCell{well.cellUnder(pixel), stroke_->colour, stroke_->painted})) {
        stroke_->painted = true;
    }
}

} // namespace deepwell::inline screens
