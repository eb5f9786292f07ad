#pragma once

#include "files/disk.h"

#include <array>

namespace deepwell {

enum class Sound : std::uint8_t {
    Move,
    Rotate,
    Lock,
    Drop,
    Clear1,
    Clear2,
    Clear3,
    Clear4,
    Level,
    Start,
    GameOver,
    Record,
    MenuMove,
    MenuSelect,
    Hold,
    Tick,
    Garbage,
};

/// The files in assets/sounds, in the order of Sound.
constexpr auto soundNames = std::to_array<std::string_view>(
    {"move", "rotate", "lock", "drop", "clear1", "clear2", "clear3", "clear4", "level", "start", "game_over", "record",
     "menu_move", "menu_select", "hold", "tick", "garbage"});

class Speaker {
public:
    virtual ~Speaker() = default;

    /// False if there is no audio device; the other calls then do nothing.
    [[nodiscard]] virtual bool available() const = 0;
    virtual void play(Sound sound) = 0;
    /// Replaces the music at once. Throws InputError if the file can't be played.
    virtual void loop(const Path& track) = 0;
    /// Both from 0 to 100.
    virtual void setVolumes(int music, int effects) = 0;
};

} // namespace deepwell
