#include "app/controls/bindings.h"

#include <algorithm>
#include <array>

namespace deepwell {
namespace {

template <typename Meaning>
struct Binding {
    Key key;
    Meaning meaning;
};

constexpr auto commandKeys = std::to_array<Binding<Command>>({
    {Key::Left, Command::Left},       {Key::A, Command::Left},        {Key::Right, Command::Right},
    {Key::D, Command::Right},         {Key::Down, Command::SoftDrop}, {Key::S, Command::SoftDrop},
    {Key::Space, Command::HardDrop},  {Key::Up, Command::TurnCw},     {Key::W, Command::TurnCw},
    {Key::X, Command::TurnCw},        {Key::Z, Command::TurnCcw},     {Key::V, Command::TurnHalf},
    {Key::C, Command::Hold},          {Key::P, Command::Pause},       {Key::Escape, Command::Pause},
    {Key::R, Command::Restart},       {Key::M, Command::Mute},        {Key::Minus, Command::VolumeDown},
    {Key::Equals, Command::VolumeUp}, {Key::N, Command::NextTrack},   {Key::F11, Command::FullScreen},
});

constexpr auto menuKeys = std::to_array<Binding<MenuMove>>({
    {Key::Up, MenuMove::Up},
    {Key::W, MenuMove::Up},
    {Key::Down, MenuMove::Down},
    {Key::S, MenuMove::Down},
    {Key::Left, MenuMove::Left},
    {Key::A, MenuMove::Left},
    {Key::Right, MenuMove::Right},
    {Key::D, MenuMove::Right},
    {Key::Enter, MenuMove::Confirm},
    {Key::KeypadEnter, MenuMove::Confirm},
    {Key::Escape, MenuMove::Back},
});

template <typename Meaning, std::size_t count>
std::optional<Meaning> meaningOf(Key key, const std::array<Binding<Meaning>, count>& bindings) {
    const auto found = std::ranges::find(bindings, key, &Binding<Meaning>::key);
    return found == bindings.end() ? std::nullopt : std::optional(found->meaning);
}

} // namespace

std::optional<Action> actionOf(Command command) {
    static_assert(static_cast<int>(Command::Pause) == actionCount);
    return static_cast<int>(command) < actionCount ? std::optional(static_cast<Action>(command)) : std::nullopt;
}

KeyInput interpret(KeyEvent event) {
    return {event.key, event.edge, meaningOf(event.key, commandKeys), meaningOf(event.key, menuKeys)};
}

std::vector<Key> keysFor(Command command) {
    std::vector<Key> keys;
    for (const auto& [key, meaning] : commandKeys) {
        if (meaning == command) {
            keys.push_back(key);
        }
    }
    return keys;
}

} // namespace deepwell
