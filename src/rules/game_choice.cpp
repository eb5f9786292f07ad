#include "rules/game_choice.h"

#include "rules/calendar.h"
#include "rules/rule_keys.h"

#include <algorithm>
#include <set>
#include <utility>

namespace deepwell::inline rules {
namespace {

bool offersLevels(const Rules& rules) {
    return rules.maxStartLevel > 1 || !rules.extraStartLevels.empty();
}

} // namespace

Ruleset widenedForTwo(Ruleset ruleset) {
    Rules rules = *ruleset.rules;
    const int lacking = std::max(0, 14 - rules.width);
    rules.width += lacking;
    ruleset.addedColumns += lacking;
    ruleset.rules = std::make_shared<const Rules>(std::move(rules));
    return ruleset;
}

MatchSetup GameChoice::setup(std::uint64_t seed, std::int64_t calendarTime) const {
    MatchSetup setup{
        .rules = ruleset.rules, .mode = mode, .seed = mode.daily ? dayNumberOf(dateAt(calendarTime)) : seed};
    setup.setSeats(std::vector<SeatSetup>(mode.minSeats));
    return setup;
}

std::vector<Rules> startsOf(const Rules& rules) {
    std::vector<Rules> starts;
    if (rules.offersDifficulties()) {
        for (std::size_t difficulty = 0; difficulty < rules.difficultyPercents.size(); ++difficulty) {
            starts.emplace_back(rules).difficulty = static_cast<Difficulty>(difficulty);
        }
    } else if (offersLevels(rules)) {
        std::set levels(rules.extraStartLevels.begin(), rules.extraStartLevels.end());
        // A game that started in its last section would be won at the first lock.
        std::erase_if(levels, [&](int level) { return rules.levelBy == LevelBy::Sections && level >= rules.maxLevel; });
        levels.insert(rules.startLevel);
        for (int level = rules.firstLevel;
             rules.maxStartLevel > 1 && level <= std::max(rules.maxStartLevel, rules.startLevel); ++level) {
            levels.insert(level);
        }
        for (const bool heart : std::set{false, rules.heartLevels > 0}) {
            for (const int level : levels) {
                starts.emplace_back(rules).startLevel = level;
                starts.back().heart = heart;
            }
        }
    } else if (rules.gravity == Gravity::Score) {
        for (const int speed : std::set{100, 130, 160, 200, 300, rules.startSpeed}) {
            starts.emplace_back(rules).startSpeed = speed;
        }
    }
    return starts;
}

std::string startNameOf(const Rules& rules) {
    const std::string speed =
        rules.startSpeed == Rules().startSpeed ? "" : std::string(speedPrefix) + std::to_string(rules.startSpeed);
    const std::string heart(rules.heart ? heartSuffix : "");
    if (rules.offersDifficulties()) {
        return difficultyNames()[static_cast<std::size_t>(rules.difficulty)] + heart + speed;
    }
    const bool namesLevel = offersLevels(rules) || rules.startLevel > rules.firstLevel;
    return (namesLevel ? std::to_string(rules.startLevel) : "") + heart + speed;
}

Ruleset startingAt(Ruleset ruleset, std::string_view startName) {
    for (Rules& start : startsOf(*ruleset.rules)) {
        if (startNameOf(start) == startName) {
            ruleset.rules = std::make_shared<const Rules>(std::move(start));
        }
    }
    return ruleset;
}

GameChoice multiplayerChoice(const Ruleset& ruleset, bool together) {
    return together ? GameChoice{widenedForTwo(ruleset), togetherMode()} : GameChoice{ruleset, versusMode()};
}

} // namespace deepwell::inline rules
