#pragma once

#include "bot/exercise.h"
#include "files/field.h"
#include "rules/catalogue.h"

namespace deepwell::inline session {

/// The mistakes that the coach has shown, which come back at growing intervals until they are played right each time.
/// Times are in seconds since 1970. Whatever reads or writes their file throws InputError.
class SavedMistakes {
public:
    /// Reads the file in the player's folder, if there is one. With an empty folder, nothing is kept.
    explicit SavedMistakes(const Path& folder);

    /// Adds the mistakes that are not saved yet. They are due at once.
    void add(const Ruleset& ruleset, const std::vector<Mistake>& mistakes, std::int64_t now);

    /// A mistake as an exercise, and what to report its result with.
    struct Due {
        Exercise exercise;
        std::string id;
    };

    /// Returns the mistakes that are due, the longest waiting first. It skips any whose ruleset has gone or no longer
    /// fits it.
    [[nodiscard]] std::vector<Due> due(const Catalogue& catalogue, std::int64_t now) const;
    /// When the next one is due, after `now`.
    [[nodiscard]] std::optional<std::int64_t> nextTime(std::int64_t now) const;

    /// Puts a mistake off for longer if it was played right, and otherwise starts its intervals again.
    void report(const std::string& id, bool right, std::int64_t now);

private:
    /// Positions stay as text until they are played, since reading them takes their ruleset.
    struct Entry {
        std::string rules;
        MistakeKind kind = MistakeKind::Hole;
        std::string board;
        std::string queue;
        std::string held;
        std::string played;
        /// The placements, with spaces between them.
        std::string better;
        int timesRight = 0;
        int dueMinute = 0;

        [[nodiscard]] std::string id() const { return joined({rules, board, queue, held}, " "); }
    };

    static std::vector<Field> fieldsOf(Entry& entry);
    static Exercise exerciseFrom(const Entry& entry, const Ruleset& ruleset);
    void save();

    Path file_;
    std::vector<Entry> entries_;
};

} // namespace deepwell::inline session
