#include "app/play/assistant.h"

#include "app/play/well_view.h"
#include "app/ui/key_help.h"
#include "app/ui/text.h"

namespace deepwell {

void Assistant::onKey(const KeyInput& input) {
    if (input.presses(Command::Hint) && context_.settings.hints) {
        giveHint();
    } else if (input.pressed() && input.command && actionOf(*input.command) &&
               session_.game().allows(*actionOf(*input.command))) {
        finesse_.onPress(*actionOf(*input.command));
    }
}

void Assistant::giveHint() {
    const Game& game = session_.game();
    if (!bot_) {
        // A budget that is spent within a frame, and keys at a person's pace.
        const Aim aim = game.rules().scoring == Scoring::Modern && game.mode().measure == Measure::Score ? Aim::Score
                                                                                                         : Aim::Survive;
        bot_.emplace(session_.recording().ruleset().rules, BotStyle{aim, {3000, 4}, Millis(80)});
    }
    if (const std::optional<Plan> plan = bot_->plan(game)) {
        hint_ = plan->move;
        session_.credits().hinted = true;
    }
}

void Assistant::follow(const EventLog& events) {
    finesse_.follow(events, session_.game());
    for (const GameEvent& event : events) {
        if (hint_ && event.kind == EventKind::Held && hint_->hold) {
            hint_->hold = false;
        } else if (event.kind == EventKind::Locked || event.kind == EventKind::Held ||
                   event.kind == EventKind::GarbageRose) {
            hint_.reset();
        }
    }
}

std::optional<Panel> Assistant::panel() const {
    const Strings& strings = context_.strings;
    std::vector<TableRow> rows;
    if (context_.settings.hints) {
        rows.push_back(helpRow(context_, "command.hint", {Command::Hint}));
    }
    if (context_.settings.finesse) {
        rows.push_back({strings("finesse.faults"), {std::to_string(finesse_.faults())}});
        rows.push_back({strings("finesse.shorter"), {advice()}});
    }
    return rows.empty() ? std::nullopt : std::optional(tablePanel("", rows));
}

std::string Assistant::advice() const {
    if (!finesse_.advice()) {
        return "-";
    }
    std::string signs;
    for (const auto& [action, held] : *finesse_.advice()) {
        signs += action == Action::TurnCw    ? "↻ "
                 : action == Action::TurnCcw ? "↺ "
                 : action == Action::Left    ? (held ? "|← " : "← ")
                 : held                      ? "→| "
                                             : "→ ";
    }
    return signs.empty() ? context_.strings("command.hard_drop") : std::string(trimmed(signs));
}

void Assistant::drawHint(Canvas& canvas, const WellLayout& layout) const {
    if (!hint_) {
        return;
    }
    const Rules& rules = session_.game().rules();
    drawContour(canvas, rules, pieceOf(rules, hint_->placement), layout, theme::white);
    if (hint_->hold) {
        drawLabel(canvas, context_.strings("coach.hold_first"), layout.rowAt(rules.height - 4),
                  {theme::white, Align::Centre});
    }
}

} // namespace deepwell
