#pragma once

#include "core/types.h"

#include <variant>

namespace deepwell {

/// A position on the keyboard, whatever the layout prints on it. The numbers are USB's, which SDL's scancodes
/// follow; keys that the code never names have values too.
// clang-format off
enum class Key : std::uint16_t {
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit1, Digit0 = 39,
    Enter = 40, Escape, Backspace, Tab, Space, Minus, Equals,
    CapsLock = 57, F11 = 68,
    PageUp = 75, Delete, End, PageDown,
    Right = 79, Left, Down, Up,
    KeypadEnter = 88, LeftCtrl = 224, LeftShift, RightCtrl = 228,
};
// clang-format on

struct KeyEvent {
    Key key;
    Edge edge;
};

struct MouseEvent {
    enum class Kind : std::uint8_t { Move, Press, SecondPress, Release, WheelUp, WheelDown };

    Kind kind;
    /// In pixels of the canvas, and perhaps outside it.
    Point at;
};

struct FocusLost {};
struct CloseRequested {};

using InputEvent = std::variant<KeyEvent, MouseEvent, FocusLost, CloseRequested>;

} // namespace deepwell
