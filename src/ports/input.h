#pragma once

#include "core/types.h"
#include "files/disk.h"
#include "ports/canvas.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace deepwell::inline ports {

/// A key or a control of a gamepad. A key that types a character is known by its position, whatever the layout prints
/// on it, and any other by what the layout makes it. The keyboard's numbers are USB's, which SDL's scancodes follow,
/// and the buttons are in SDL's order. Keys that the code never names have values too.
// clang-format off
enum class Key : std::uint16_t {
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit1, Digit0 = 39,
    Enter = 40, Escape, Backspace, Tab, Space, Minus, Equals,
    Semicolon = 51, Period = 55, Slash, F11 = 68, F12,
    Home = 74, PageUp, Delete, End, PageDown, Right, Left, Down, Up, KeypadEnter = 88,
    LeftCtrl = 224, LeftShift, LeftAlt, RightCtrl = 228, RightShift, RightAlt,
    PadA = 512, PadB, PadX, PadY, PadBack, PadGuide, PadStart, PadLeftStick, PadRightStick,
    PadLeftBumper, PadRightBumper, PadUp, PadDown, PadLeft, PadRight,
    PadLeftTrigger = 544, PadRightTrigger, StickUp, StickDown, StickLeft, StickRight,
};
// clang-format on

constexpr bool onPad(Key key) {
    return key >= Key::PadA;
}

/// Gamepads are devices 1, 2 and so on.
constexpr int keyboard = 0;

struct KeyEvent {
    Key key;
    Edge edge;
    int device = keyboard;
};

/// Where a gamepad's left stick and triggers now are, in per cent; y runs down.
struct AxesEvent {
    int device;
    Point stick;
    int leftTrigger = 0;
    int rightTrigger = 0;
};

struct PadEvent {
    int device;
    bool plugged;
};

/// A gamepad was plugged in whose buttons no mapping describes, so it can't be used.
struct UnmappedPad {
    std::string name;
};

/// A file of gamepad mappings that could not be used in full.
struct BadPadMappings {
    Path file;
    /// The lines that were skipped, counted from 1. It is empty if the file could not be read at all.
    std::vector<int> lines;
};

struct MouseEvent {
    enum class Kind : std::uint8_t { Move, Press, SecondPress, Release, WheelUp, WheelDown };

    Kind kind;
    /// The pointer's position in pixels of the canvas. It may lie outside the canvas.
    Point at;
    /// Whether a press follows another at once, as in a double click.
    bool doubled = false;
};

/// Text that the player has typed. It arrives only while Desktop::takeText has text input switched on.
struct TextEvent {
    std::string text;
    /// Whether an input method is still composing the text, so that it may yet change.
    bool composing = false;
};

struct FileDropped {
    Path file;
};

struct FocusLost {};
struct FocusGained {};
struct CloseRequested {};

/// The window has a new shape.
struct ViewportChanged {
    Rect viewport;
};

using InputEvent = std::variant<KeyEvent, AxesEvent, PadEvent, UnmappedPad, BadPadMappings, MouseEvent, TextEvent,
                                FileDropped, FocusLost, FocusGained, CloseRequested, ViewportChanged>;

} // namespace deepwell::inline ports
