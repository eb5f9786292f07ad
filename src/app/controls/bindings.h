#pragma once

#include "app/ports/input.h"

#include <optional>
#include <vector>

namespace deepwell {

/// What a key can be bound to. The first eight are the core's actions, in the same order.
enum class Command : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    TurnCw,
    TurnCcw,
    TurnHalf,
    Hold,
    Pause,
    Restart,
    Mute,
    VolumeDown,
    VolumeUp,
    NextTrack,
    FullScreen,
};

enum class MenuMove : std::uint8_t { Up, Down, Left, Right, Confirm, Back };

/// A key event with what it means in play and in a menu; the screen knows which of the two applies.
struct KeyInput {
    Key key;
    Edge edge;
    std::optional<Command> command;
    std::optional<MenuMove> menuMove;
    /// Pressed with Ctrl. Such a press has neither of the meanings above.
    bool chord = false;

    [[nodiscard]] bool presses(Command wanted) const { return edge == Edge::Press && command == wanted; }
    [[nodiscard]] bool presses(MenuMove wanted) const { return edge == Edge::Press && menuMove == wanted; }
};

std::optional<Action> actionOf(Command command);

KeyInput interpret(KeyEvent event);
std::vector<Key> keysFor(Command command);

} // namespace deepwell
