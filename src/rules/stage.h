#pragma once

#include "core/edits.h"
#include "core/match_setup.h"
#include "rules/catalogue.h"
#include "rules/solution.h"

#include <map>

namespace deepwell::inline rules {

// Stored games are known as stages by these ids of their modes. Their ruleset's id says which stage it was.
constexpr std::string_view stageModeId = "stage";
constexpr std::string_view challengeModeId = "challenge";
constexpr std::string_view stageRulesetPrefix = "dw-stage-";

constexpr bool isStageMode(std::string_view id) {
    return id == stageModeId || id == challengeModeId;
}

/// A layer of earth, in which some stages are played.
struct Layer {
    std::string id;
    /// The name of its track in the music folder.
    std::string music;
};

/// An object, such as a fossil, that the player collects by winning a stage.
struct Find {
    std::string id;
    /// The name of the set of tiles that the find unlocks. It is empty if it unlocks none.
    std::string tiles;
};

/// What a stage's file can name. The layers run from the top down, and the finds are in the order of their pictures.
struct World {
    std::vector<Layer> layers;
    std::vector<Find> finds;
};

struct StageWords {
    std::string name;
    /// One sentence that says what to do.
    std::string goal;
    /// What to say while each piece is in play. The last stays for the rest. "{left}" and its like name a key.
    std::vector<std::string> steps;
};

/// One challenge with fixed pieces: a ruleset, a mode with stars, words, and a solution.
struct Stage {
    enum class Kind : std::uint8_t { Stage, Lesson, Daily, Own };

    std::string id;
    Kind kind = Kind::Stage;
    /// `layer` and `find` are indices into the lists of the World.
    int layer = 0;
    std::optional<int> find;
    /// Its place within its layer; the lowest comes first.
    int order = 0;
    /// Whether each piece's place is outlined, as in a lesson.
    bool outlines = false;
    /// Its words by the language's code. There is at least one entry.
    std::map<std::string, StageWords> words;
    Ruleset ruleset;
    /// The player has the first seat, and any rivals the others.
    MatchSetup setup;
    Solution solution;

    /// Falls back on English, and then on any language that the stage has.
    [[nodiscard]] const StageWords& wordsIn(const std::string& language) const;
};

/// Checks a stage file's table and builds the stage. Throws InputError.
Stage stageFromToml(const std::string& id, const TomlValue& table, const Catalogue& catalogue, const World& world);

/// The goal of a stage that is saved from a position is to clear this many rows.
inline int rowsToClearFrom(const Well& board) {
    return board.stackHeight() > 0 ? board.stackHeight() : 4;
}

/// The text of a stage file that starts from this position. Its author can then change its goal and words.
std::string stageToToml(const Ruleset& ruleset, const SetPosition& position, const std::string& language,
                        const StageWords& words);

} // namespace deepwell::inline rules
