#pragma once

#include "bot/exercise.h"
#include "rules/catalogue.h"

namespace deepwell::inline bot {

/// A series of exercises that is dealt from one mode. They are written in assets/drills.toml.
struct Drill {
    enum class Deal : std::uint8_t {
        /// The mode as it is, or mirrored, with a queue that can solve it.
        Queue,
        /// One piece and a place for it, which has to be reached with the fewest presses.
        Finesse,
        /// A stack that the mode's `piece_limit` of pieces can clear away.
        PerfectClear
    };

    Ruleset ruleset;
    Mode mode;
    Deal deal = Deal::Queue;
};

/// Throws InputError if the ruleset that the drills are played in is broken.
std::vector<Drill> builtInDrills(const Catalogue& catalogue);

/// Deals an exercise that can be solved. Throws InputError if the ruleset has been changed so that none can.
Exercise dealExercise(const Drill& drill, Random& random);

/// Whether a stack lies wholly within the outline of one of the drills' openers, or of its mirror image.
bool isPartOfAnOpener(const Board& board);

/// Returns the id of the drill that helps against a kind of mistake. It is empty if the best practice is to play the
/// saved mistakes again.
std::string_view drillAgainst(MistakeKind kind);

} // namespace deepwell::inline bot
