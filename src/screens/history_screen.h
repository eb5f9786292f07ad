#pragma once

#include "screens/context.h"
#include "screens/parts/history_view.h"
#include "ui/button_bar.h"
#include "ui/text_prompt.h"

#include <optional>
#include <string>
#include <vector>

namespace deepwell::inline screens {

/// The stored games, and what can be done with one: watch it, name its player, export it or delete it.
class HistoryScreen : public Screen {
public:
    explicit HistoryScreen(Context& context);

    void onKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    void onText(const TextEvent& event) override { naming_.onText(event); }
    void onEnter() override { view_.reload(); }
    void onGamesChanged() override;
    void update() override;
    [[nodiscard]] Millis nextDue() const override;
    void onInterrupt() override { naming_.close(); }
    [[nodiscard]] bool takesKey(Key /*key*/) const override { return naming_.open(); }
    [[nodiscard]] bool takesChords() const override { return naming_.open(); }
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::vector<Button> actions();
    /// The button that Enter presses. It is the first one while the selected game lacks the one that was picked.
    [[nodiscard]] std::size_t chosenAction() const;
    void onKeyInList(const KeyInput& input);
    void askToDelete();
    void onAnswer(bool yes);
    void askName(const GameRow& row);
    void remove();
    void continueSelected();
    void exportSelected();

    Context& context_;
    HistoryView view_;
    Menu filters_;
    ButtonBar actions_;
    ButtonBar answers_;
    bool inList_ = true;
    std::size_t action_ = 0;
    TextPrompt naming_{context_.desktop, context_.strings};
    bool askingToDelete_ = false;
    /// Which of the two buttons under a question is selected.
    std::size_t answer_ = 0;
};

} // namespace deepwell::inline screens
