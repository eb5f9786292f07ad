#include "ui/text_prompt.h"

#include "text/unicode.h"
#include "text/words.h"
#include "ui/page.h"
#include "ui/text.h"
#include "ui/widgets.h"

#include <utility>

namespace deepwell::inline ui {

namespace {

constexpr Rect typingField{220, 274, 360, 28};

} // namespace

TextPrompt::TextPrompt(Desktop& desktop, const Strings& strings)
    : desktop_(desktop), strings_(strings), buttons_(questionButtons, [this] {
          return std::vector<Button>{{strings_("button.ok"), [this] { answer(); }},
                                     {strings_("button.cancel"), [this] { close(); }}};
      }) {}

void TextPrompt::ask(std::string question, std::string_view text, std::size_t longest, Accept accept) {
    question_ = std::move(question);
    text_ = printable(text, longest);
    composing_.clear();
    longest_ = longest;
    accept_ = std::move(accept);
    desktop_.takeText(typingField);
}

void TextPrompt::close() {
    if (std::exchange(accept_, nullptr)) {
        desktop_.takeText(std::nullopt);
    }
}

void TextPrompt::answer() {
    const Accept accept = accept_;
    close();
    accept(std::string(trimmed(text_)));
}

void TextPrompt::onKey(const KeyInput& input) {
    if (input.device != keyboard) {
        dial(input);
    }
    if (!input.pressed() || !composing_.empty()) {
        return;
    }
    if (input.key == Key::Backspace && !text_.empty()) {
        text_ = printable(text_, text_.size() - 1);
    } else if (input.chord && input.key == Key::V) {
        onText({desktop_.clipboard()});
    } else if (input.presses(MenuMove::Confirm)) {
        answer();
    } else if (input.presses(MenuMove::Back)) {
        close();
    }
}

void TextPrompt::dial(const KeyInput& input) {
    // One press down from the first sign leads to the start of the alphabet.
    constexpr std::string_view signs = "1234567890.: ZYXWVUTSRQPONMLKJIHGFEDCBA";
    if (input.horizontal() < 0 && !text_.empty()) {
        text_ = printable(text_, text_.size() - 1);
    } else if (const std::size_t place = text_.empty() ? std::string_view::npos : signs.find(text_.back());
               input.vertical() != 0 && place != std::string_view::npos) {
        text_.back() = signs[(place + signs.size() - input.vertical()) % signs.size()];
    } else if ((input.horizontal() > 0 || input.vertical() != 0) && text_.size() < longest_) {
        text_ += signs.front();
    }
}

void TextPrompt::onText(const TextEvent& event) {
    composing_ = event.composing ? printable(event.text, longest_) : "";
    text_ = event.composing ? text_ : printable(text_ + event.text, longest_);
}

void TextPrompt::draw(Canvas& canvas) const {
    if (!open()) {
        return;
    }
    drawQuestion(canvas, question_, "");
    drawLabel(canvas, strings_("button.how_to_type"),
              {typingField.x - 20, typingField.bottom() + 4, typingField.w + 40, lineHeight},
              {theme::faint, Align::Centre});
    drawButton(canvas, typingField, "", false);
    const Rect line{typingField.x + 8, typingField.y, typingField.w - 16, typingField.h};
    const std::string typed = text_ + composing_ + "_";
    // A long line loses its start, so that the cursor stays in sight.
    std::string_view shown = typed;
    while (canvas.textWidth(shown) > line.w) {
        takeCharacter(shown);
    }
    drawLabel(canvas, shown, line, {theme::lcd});
    buttons_.draw(canvas, 0);
}

} // namespace deepwell::inline ui
