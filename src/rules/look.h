#pragma once

#include "core/rules.h"
#include "files/field.h"

#include <optional>

namespace deepwell::inline rules {

/// A colour as 0xRRGGBB. If it is empty, the game's usual colour is used.
using Tint = std::optional<std::uint32_t>;

/// `Handheld` shows dark cells on the glass of a brick-game toy, and beeps. `Cabinet` stands the well in a dark arcade
/// machine.
enum class DisplayStyle : std::uint8_t { Tiles, Handheld, Cabinet };

/// `Pixel` draws flat cells as an 8-bit machine would.
enum class CellLook : std::uint8_t { Usual, Pixel };

/// A panel of figures that stands beside the well of one player.
enum class ExtraPanel : std::uint8_t { None, Statistics, Grades };

enum class SoundSet : std::uint8_t { Usual, Chip, Arcade };

/// What passes through the well as a game starts.
enum class OpeningAnimation : std::uint8_t { Light, Rainbow };

/// How a ruleset is drawn. None of it changes play.
struct Look {
    /// The colour of a ring of tiles around the well. Without a colour, no ring is drawn.
    Tint wall;
    Tint well;
    Tint border;
    Tint falling;
    Tint settled;
    Tint gameOver;
    /// Shows the time, pieces a second and keys a piece in every mode.
    bool showPace = false;
    DisplayStyle display = DisplayStyle::Tiles;
    OpeningAnimation opening = OpeningAnimation::Light;
    /// The id of the keyboard preset that the chooser offers with this ruleset. It is empty if none is offered.
    std::string keyPreset;
    CellLook cells = CellLook::Usual;
    /// The game cycles through the palettes, one to a level or section. The pieces' colours cycle through each one.
    std::vector<std::vector<std::uint32_t>> palettes;
    int ghostBelowLevel = highestLevel + 1;
    /// In rules that have no hold, that key hides and shows the next piece.
    bool holdHidesNext = false;
    ExtraPanel panel = ExtraPanel::None;
    SoundSet sounds = SoundSet::Usual;

    /// A handheld has its shell in place of a wall.
    [[nodiscard]] bool hasWall() const { return wall && !isHandheld(); }
    [[nodiscard]] bool isHandheld() const { return display == DisplayStyle::Handheld; }

    bool operator==(const Look&) const = default;
};

std::vector<Field> lookKeys(Look& look);

/// Makes a field that spells a colour as "#RRGGBB", or as "" for no colour.
Field tintField(std::string key, Tint& tint);

} // namespace deepwell::inline rules
