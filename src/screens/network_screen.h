#pragma once

#include "net/discovery.h"
#include "screens/context.h"
#include "ui/menu.h"
#include "ui/text_prompt.h"

namespace deepwell::inline screens {

/// Lists the games on the local network, and lets the player join one, type an address or host. The game opens its
/// first socket here.
class NetworkScreen : public Screen {
public:
    explicit NetworkScreen(Context& context);

    void onKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    void onText(const TextEvent& event) override { prompt_.onText(event); }
    [[nodiscard]] bool takesKey(Key /*key*/) const override { return prompt_.open(); }
    [[nodiscard]] bool takesChords() const override { return prompt_.open(); }
    void update() override { search_.update(context_.now); }
    [[nodiscard]] Millis nextDue() const override { return context_.now + Millis(50); }
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::vector<MenuRow> rows();
    [[nodiscard]] MenuRow rowOf(const Advert& advert);
    [[nodiscard]] Member self() const;
    void host();
    void join(Endpoint endpoint);
    void askAddress(const std::string& text);
    void askName();

    Context& context_;
    HostSearch search_;
    Millis openedAt_;
    Menu menu_;
    ButtonBar buttons_;
    TextPrompt prompt_{context_.desktop, context_.strings};
};

} // namespace deepwell::inline screens
