#include "app/history/replay_export.h"

#include "replay/replay_file.h"

#include <algorithm>
#include <fmt/format.h>

namespace deepwell {

void exportReplay(Context& context, const Replay& replay) {
    // A ruleset's id may come from a stranger's file, so only its plainest characters go into the name.
    std::string name =
        fmt::format("{}-{}-{}", printable(replay.ruleset.id, 24), replay.setup.mode.id,
                    dateText(replay.credits.playedAt > 0 ? replay.credits.playedAt : context.desktop.calendarTime()));
    std::ranges::replace_if(
        name, [](char byte) { return (byte < 'a' || byte > 'z') && (byte < '0' || byte > '9'); }, '-');
    try {
        if (context.playerFolder.empty()) {
            throw InputError(context.strings("notice.not_saving"));
        }
        const Path file = freeNameLike(context.playerFolder / "replays" / (name + std::string(replayExtension)));
        writeReplay(file, replay);
        context.notices.flash(context.strings("viewer.exported"), context.now, utf8(file));
    } catch (const InputError& error) {
        context.refuse("viewer.not_exported", error);
    }
}

} // namespace deepwell
