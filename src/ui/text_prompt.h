#pragma once

#include "config/key_input.h"
#include "ports/desktop.h"
#include "text/strings.h"
#include "ui/button_bar.h"

#include <functional>
#include <string>

namespace deepwell::inline ui {

/// A box in which a line is typed, in any script, with its OK and Cancel buttons. While it is open, its screen gives
/// it all input.
class TextPrompt {
public:
    using Accept = std::function<void(const std::string&)>;

    TextPrompt(Desktop& desktop, const Strings& strings);
    TextPrompt(const TextPrompt&) = delete;
    TextPrompt& operator=(const TextPrompt&) = delete;
    ~TextPrompt() { close(); }

    /// Opens the box. `accept` gets the trimmed answer after the box has closed, so it may ask again.
    void ask(std::string question, std::string_view text, std::size_t longest, Accept accept);
    void close();
    [[nodiscard]] bool open() const { return accept_ != nullptr; }

    void onKey(const KeyInput& input);
    void onMouse(const MouseEvent& event) { buttons_.onMouse(event); }
    void onText(const TextEvent& event);
    void draw(Canvas& canvas) const;

private:
    void answer();
    /// With a gamepad, Up and Down change the last character, Right adds one and Left takes one away.
    void dial(const KeyInput& input);

    Desktop& desktop_;
    const Strings& strings_;
    ButtonBar buttons_;
    Accept accept_;
    std::string question_;
    std::string text_;
    std::string composing_;
    /// The greatest length of the text, in bytes.
    std::size_t longest_ = 0;
};

} // namespace deepwell::inline ui
