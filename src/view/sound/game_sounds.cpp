#include "view/sound/game_sounds.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <set>
#include <span>
#include <utility>

namespace deepwell::inline view {
namespace {

std::optional<Sound> soundOf(const GameEvent& event) {
    constexpr std::array clears{Sound::Clear1, Sound::Clear2, Sound::Clear3, Sound::Clear4};
    switch (event.kind) {
    case EventKind::Shifted:
        return Sound::Move;
    case EventKind::Turned:
        return Sound::Rotate;
    case EventKind::Dropped:
        return Sound::Drop;
    case EventKind::Locked:
        return event.cleared == 0 ? Sound::Lock : clears[std::min(4, std::popcount(event.cleared)) - 1];
    case EventKind::Held:
        return Sound::Hold;
    case EventKind::GarbageRose:
        return Sound::Garbage;
    case EventKind::SpedUp:
        return Sound::Level;
    case EventKind::Over:
        break;
    }
    // The sound at the end of a game depends on whether it set a record, so the screen plays it.
    return std::nullopt;
}

/// Returns the extra sound for a combo or a spin, which plays over that of the clear. A longer combo sounds higher.
std::optional<Sound> bonusSoundOf(const Clear& clear) {
    constexpr std::array combos{Sound::Combo1, Sound::Combo2, Sound::Combo3,
                                Sound::Combo4, Sound::Combo5, Sound::Combo6};
    if (clear.rows > 0 && clear.combo > 0) {
        return combos[std::min<std::size_t>(clear.combo, combos.size()) - 1];
    }
    return clear.spin == Spin::None ? std::nullopt : std::optional(Sound::Spin);
}

/// The first sound is replaced by the second. A set of sounds replaces only those that are heard most.
using Replacement = std::pair<Sound, Sound>;

std::span<const Replacement> replacementsIn(const Look& look) {
    using enum Sound;
    static constexpr auto chip = std::to_array<Replacement>({{Move, ChipMove},
                                                             {Rotate, ChipTurn},
                                                             {Lock, ChipLock},
                                                             {Clear1, ChipClear},
                                                             {Clear2, ChipClear},
                                                             {Clear3, ChipClear},
                                                             {Clear4, ChipFour},
                                                             {Level, ChipLevel},
                                                             {GameOver, ChipOver}});
    static constexpr auto arcade = std::to_array<Replacement>({{Move, ChipMove},
                                                               {Rotate, ArcadeTurn},
                                                               {Lock, ArcadeLock},
                                                               {Clear1, ArcadeClear},
                                                               {Clear2, ArcadeClear},
                                                               {Clear3, ArcadeClear},
                                                               {Clear4, ArcadeFour},
                                                               {Level, ArcadeSection},
                                                               {GameOver, ChipOver}});
    static constexpr auto beeps = std::to_array<Replacement>({{Move, BeepMove},
                                                              {Rotate, BeepTurn},
                                                              {Hold, BeepTurn},
                                                              {Tick, BeepTurn},
                                                              {Danger, BeepTurn},
                                                              {Lock, BeepLock},
                                                              {Drop, BeepLock},
                                                              {Clear1, BeepClear},
                                                              {Clear2, BeepClear},
                                                              {Clear3, BeepClear},
                                                              {Level, BeepStart},
                                                              {Start, BeepStart},
                                                              {Relief, BeepStart},
                                                              {RecordPassed, BeepStart},
                                                              {GameOver, BeepOver}});
    if (look.sounds != SoundSet::Usual) {
        return look.sounds == SoundSet::Chip ? chip : arcade;
    }
    return look.isHandheld() ? beeps : std::span<const Replacement>();
}

} // namespace

Sound soundIn(const Look& look, Sound sound) {
    const std::span<const Replacement> replacements = replacementsIn(look);
    const auto found = std::ranges::find(replacements, sound, &Replacement::first);
    return found == replacements.end() ? sound : found->second;
}

void playSounds(Speaker& speaker, const EventLog& events, const Look& look) {
    std::set<Sound> sounds;
    for (const GameEvent& event : events) {
        if (const auto sound = soundOf(event)) {
            sounds.insert(*sound);
        }
        if (const auto bonus = bonusSoundOf(event.clear)) {
            sounds.insert(*bonus);
        }
        if (event.clear.perfect) {
            sounds.insert(Sound::Perfect);
        }
    }
    if (sounds.contains(Sound::Drop)) {
        sounds.erase(Sound::Lock);
    }
    for (const Sound sound : sounds) {
        speaker.play(soundIn(look, sound));
    }
}

void playRumble(Desktop& desktop, int device, const EventLog& events, int seat) {
    Millis length{};
    for (const GameEvent& event : events) {
        const int weight = event.kind == EventKind::Over      ? 8
                           : event.kind == EventKind::Dropped ? 1
                                                              : 2 * event.clear.rows;
        length = std::max(length, (event.seat == seat ? weight : 0) * Millis(35));
    }
    if (length > Millis(0)) {
        desktop.rumble(device, length);
    }
}

} // namespace deepwell::inline view
