#pragma once

#include "net/host.h"
#include "screens/context.h"
#include "ui/menu.h"

namespace deepwell::inline screens {

/// Shows who is in a room and who is ready. The host also admits players here, and chooses what is played.
class LobbyScreen : public Screen {
public:
    LobbyScreen(Context& context, std::shared_ptr<Room> room);

    void onKey(const KeyInput& input) override;
    void onMouse(const MouseEvent& event) override;
    void update() override;
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::vector<MenuRow> rows();
    [[nodiscard]] std::vector<MenuRow> gameRows();
    [[nodiscard]] MenuRow computerRow(std::size_t index);
    [[nodiscard]] std::string status() const;
    [[nodiscard]] std::string nameOf(const Host::Visitor& visitor) const;
    void leave();

    Context& context_;
    std::shared_ptr<Room> room_;
    /// This is the room if this player is its host, and otherwise null.
    Host* host_;
    std::vector<Ruleset> rulesets_;
    std::vector<std::string> addresses_;
    /// The id of the latest visitor whose coming has been announced.
    int announced_ = -1;
    Millis admittedAt_ = Millis::min();
    Menu menu_;
    ButtonBar buttons_;
};

/// Shows the room's lobby in place of all screens.
void showLobby(Context& context, std::shared_ptr<Room> room);

} // namespace deepwell::inline screens
