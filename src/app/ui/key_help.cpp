#include "app/ui/key_help.h"

#include "app/ui/text.h"
#include "app/ui/widgets.h"

namespace deepwell {
namespace {

struct HelpRow {
    std::string_view label;
    std::vector<Command> commands;
};

/// As many of the keys as fit in `width`.
std::string keyNames(Canvas& canvas, const Context& context, const std::vector<Command>& commands, int width) {
    std::string names;
    for (const Command command : commands) {
        for (const Key key : keysFor(command)) {
            const std::string name = context.desktop.keyName(key);
            const std::string longer =
                names + (names.empty() ? "" : " / ") + context.strings.translated("key." + name, name);
            names = names.empty() || canvas.textWidth(longer) <= width ? longer : names;
        }
    }
    return names;
}

void drawHelpPanel(Canvas& canvas, const Context& context, Rect panel, const std::string& heading,
                   const std::vector<HelpRow>& rows) {
    drawPanel(canvas, panel);
    const Rect inner = panel.inset(12);
    const int pitch = (inner.h - fontHeight) / static_cast<int>(rows.size());
    Rect line{inner.x, inner.y, inner.w, fontHeight};
    drawLabel(canvas, heading, line, {theme::faint});
    for (const HelpRow& row : rows) {
        line.y += pitch;
        const std::string label = context.strings(row.label);
        const int room = line.w - canvas.textWidth(label) - 8;
        drawLabel(canvas, label, line);
        drawLabel(canvas, keyNames(canvas, context, row.commands, room), {line.right() - room, line.y, room, line.h},
                  {theme::accent, Align::Right});
    }
}

} // namespace

void drawKeyHelp(Canvas& canvas, const Context& context, const Rules& rules, Rect panel) {
    std::vector<HelpRow> rows{
        {"command.left", {Command::Left}},          {"command.right", {Command::Right}},
        {"command.turn_cw", {Command::TurnCw}},     {"command.turn_ccw", {Command::TurnCcw}},
        {"command.soft_drop", {Command::SoftDrop}}, {"command.hard_drop", {Command::HardDrop}},
        {"command.pause", {Command::Pause}},        {"help.restart", {Command::Restart}},
    };
    std::erase_if(rows, [&rules](const HelpRow& row) {
        const std::optional<Action> action = actionOf(row.commands.front());
        return action && !rules.allows(*action);
    });
    drawHelpPanel(canvas, context, panel, context.strings("help.keys"), rows);
}

void drawMusicHelp(Canvas& canvas, const Context& context, Rect panel) {
    drawHelpPanel(canvas, context, panel, trackTitle(context),
                  {{"command.next_track", {Command::NextTrack}},
                   {"command.mute", {Command::Mute}},
                   {"help.volume", {Command::VolumeDown, Command::VolumeUp}},
                   {"command.full_screen", {Command::FullScreen}}});
}

std::string trackTitle(const Context& context) {
    const std::string track = context.jukebox.track();
    const bool silent = context.settings.muted || track.empty();
    return "♪ " + (silent ? context.strings("sound.off") : context.strings.translated("track." + track, track));
}

} // namespace deepwell
