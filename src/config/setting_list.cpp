#include "config/setting_list.h"

#include "replay/replay.h"
#include "rules/rule_keys.h"
#include "rules/stage_library.h"
#include "text/strings.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace deepwell::inline config {

namespace {

Field placeField(std::string key, Rect& place) {
    const auto read = [&place](const TomlValue& value) {
        constexpr int farthest = 65'535;
        const std::vector<TomlValue>& items = value.asList(4, 4);
        place = {items[0].asInteger(-farthest, farthest), items[1].asInteger(-farthest, farthest),
                 items[2].asInteger(0, farthest), items[3].asInteger(0, farthest)};
    };
    return {std::move(key), read,
            [&place] { return fmt::format("[{}, {}, {}, {}]", place.x, place.y, place.w, place.h); }};
}

std::vector<Setting> seatSettings(PlayerSettings& player, int seat) {
    // Only the first seat's handling is in the settings menu. The other players set theirs when they join a match.
    const SettingsPage page = seat == 0 ? SettingsPage::Handling : SettingsPage::None;
    const std::vector<Field> handling = handlingKeys(player.handling);
    std::vector<Setting> settings{
        {page, *findField(handling, "das"), " ms"},     {page, *findField(handling, "arr"), " ms"},
        {page, *findField(handling, "soft_drop"), "×"}, {page, *findField(handling, "drop_guard"), " ms", 10},
        {page, *findField(handling, "das_cut"), " ms"}, {SettingsPage::None, textField("player_name", player.name)}};
    for (Setting& setting : settings) {
        setting.field.key.insert(0, seatPrefixes.at(seat));
    }
    return settings;
}

std::vector<std::string> tileSets() {
    std::vector<std::string> names{std::string(skinsOwnTiles)};
    std::ranges::transform(StageLibrary::world().finds, std::back_inserter(names), &Find::tiles);
    std::erase(names, "");
    return names;
}

Field opponentField(std::string key, int& level) {
    return integerOrWordField(std::move(key), level, 0, highestComputerLevel, "nobody", emptySeat);
}

} // namespace

std::string wordsKeyOf(const Field& field) {
    std::size_t skipped = 0;
    for (const std::string_view prefix : seatPrefixes) {
        skipped += field.key.starts_with(prefix) ? prefix.size() : 0;
    }
    return "setting." + field.key.substr(skipped);
}

std::vector<Setting> settingList(Settings& settings, const SettingChoices& choices) {
    using enum SettingsPage;
    std::vector<std::string> languages = choices.languages;
    languages.emplace(languages.begin(), systemLanguage);
    std::vector<Setting> list{
        {General, wordField("language", settings.language, languages)},
        {General, flagField("full_screen", settings.window.fullScreen)},
        {General, flagField("vsync", settings.window.vsync)},
        {None, placeField("window", settings.window.place)},
        {None, flagField("maximised", settings.window.maximised)},
        {Gamepad, integerField("dead_zone", settings.deadZone, 10, 90), "%", 5},
        {Gamepad, flagField("rumble", settings.rumble)},
        {Sound, integerField("music_volume", settings.musicVolume, 0, 100), "%", 5},
        {Sound, integerField("effects_volume", settings.effectsVolume, 0, 100), "%", 5},
        {Sound, flagField("muted", settings.muted)},
        {Sound, flagField("shuffle", settings.shuffle)},
        {Sound, choiceField("music", settings.musicSource, {"both", "built_in", "own"})},
        {None, textField("track", settings.track)},
        {Look, wordField("skin", settings.skin.name, choices.skins)},
        {None, wordField("tile_set", settings.skin.tileSet, tileSets())},
        {Look, flagField("own_background", settings.skin.ownBackground)},
        {Look, flagField("ghost", settings.aids.ghost)},
        {Look, flagField("grid", settings.aids.grid)},
        {Access, flagField("patterns", settings.skin.patterns)},
        {Access, flagField("colour_blind", settings.skin.colourBlind)},
        {Access, flagField("reduced_motion", settings.aids.reducedMotion)},
        {Access, integerField("game_speed", settings.gameSpeed, 50, fullSpeed), "%", 5},
        {Help, flagField("race", settings.race)},
        {Help, flagField("hints", settings.hints)},
        {Help, flagField("finesse", settings.finesse)},
        {None, textField("last_rules", settings.lastRules)},
        {None, textField("last_mode", settings.lastMode)},
        {None, textField("last_start", settings.lastStart)},
        {None, textField("last_two_rules", settings.lastMultiplayerRules)},
        {None, flagField("last_together", settings.lastTogether)},
        {None, integerField("last_computer", std::get<0>(settings.lastOpponents), 0, highestComputerLevel)},
        {None, integerField("last_level", settings.lastLevel, 1, highestComputerLevel)},
        {None, integerField("last_pace", settings.lastPiecesPerMinute, 0, fastestPiecesPerMinute)},
        {None, opponentField("last_third", std::get<1>(settings.lastOpponents))},
        {None, opponentField("last_fourth", std::get<2>(settings.lastOpponents))},
        {None, integerField("last_rounds", settings.lastRounds, 1, mostRoundsToWin)},
    };
    for (int seat = 0; seat < mostSeats; ++seat) {
        std::ranges::move(seatSettings(settings.players.at(seat), seat), std::back_inserter(list));
    }
    return list;
}

std::vector<SettingKey> settingKeys(Settings& settings, const SettingChoices& choices, const Strings& strings) {
    Settings defaults;
    const std::vector<Setting> usual = settingList(defaults, choices);
    std::vector<SettingKey> keys;
    for (const Setting& setting : settingList(settings, choices)) {
        const Field& field = setting.field;
        std::string comment = strings.english(wordsKeyOf(field) + ".help");
        if (!field.range.empty()) {
            comment += fmt::format("\n# {}; {} by default.", field.range, usual[keys.size()].field.spell());
        }
        keys.push_back({field, comment});
    }
    const auto addBindings = [&keys](const std::vector<Field>& fields, const char* comment) {
        for (const Field& field : fields) {
            keys.push_back({field, &field == fields.data() ? comment : ""});
        }
    };
    addBindings(settings.keys.fields("keys", false), "Up to four keys each, named for their place on a US keyboard.");
    addBindings(settings.buttons.fields("buttons", true), "The same for gamepads, named as on an Xbox pad.");
    addBindings(settings.halves.front().fields("left_keys", false, actionCount),
                "The keys of the left player, when two share the keyboard.");
    addBindings(settings.halves.back().fields("right_keys", false, actionCount), "The keys of the right player.");
    addBindings(settings.ownKeys.fields("own_keys", false), "What the preset \"Your own\" brings back.");
    return keys;
}

} // namespace deepwell::inline config
