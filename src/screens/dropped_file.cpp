#include "screens/dropped_file.h"

#include "replay/replay_file.h"
#include "rules/stray_rulesets.h"
#include "screens/open_game.h"
#include "text/input_error.h"

namespace deepwell::inline screens {
namespace {

void addDroppedRuleset(Context& context, const Path& file) {
    try {
        const Ruleset ruleset = context.catalogue.add(file);
        context.settings.lastRules = ruleset.id;
        context.commitSettings();
        context.navigator.current().onRulesetAdded(ruleset.id);
        context.notices.flash(context.strings("notice.ruleset_added"), context.now, printable(ruleset.name, 200));
    } catch (const InputError& error) {
        context.refuse("notice.ruleset_refused", error.diagnostic());
    }
}

void addDroppedStage(Context& context, const Path& file) {
    try {
        const Path copy = context.stageLibrary.add(rulesetNameOf(file), readFile(file, maxTomlBytes));
        context.navigator.current().onStageAdded();
        context.notices.flash(context.strings("descent.added"), context.now, utf8(copy.filename()));
    } catch (const InputError& error) {
        context.refuse("descent.refused", error.diagnostic());
    }
}

} // namespace

void openDroppedFile(Context& context, const Path& file) {
    if (lowerCase(utf8(file.extension())) == replayExtension) {
        watchFile(context, file);
        return;
    }
    if (looksLikeStage(file)) {
        addDroppedStage(context, file);
        return;
    }
    if (looksLikeRuleset(file)) {
        addDroppedRuleset(context, file);
        return;
    }
    Settings& settings = context.settings;
    try {
        if (context.skinLoader.adoptBackground(file, context.problems)) {
            settings.skin.ownBackground = true;
        } else if (context.playlist.adopt(file)) {
            settings.musicSource =
                settings.musicSource == MusicSource::BuiltIn ? MusicSource::Both : settings.musicSource;
            context.notices.flash(context.strings("notice.track_added"), context.now);
        } else {
            std::error_code ignored;
            const bool folder = std::filesystem::is_directory(file, ignored);
            throw InputError({folder ? "media.dropped_folder" : "media.unknown_file", {utf8(file.filename())}});
        }
        context.commitSettings();
    } catch (const InputError& error) {
        context.refuse("notice.skipped", error.diagnostic());
    }
}

} // namespace deepwell::inline screens
