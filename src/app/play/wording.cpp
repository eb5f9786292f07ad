#include "app/play/wording.h"

#include "app/ui/text.h"

#include <fmt/core.h>

namespace deepwell {

std::string nameOf(const Strings& strings, const Ruleset& ruleset) {
    return ruleset.builtIn ? strings.translated("rules." + ruleset.id + ".name", ruleset.name) : ruleset.name;
}

std::string descriptionOf(const Strings& strings, const Ruleset& ruleset) {
    return ruleset.builtIn ? strings.translated("rules." + ruleset.id + ".description", ruleset.description)
                           : ruleset.description;
}

std::string nameOf(const Strings& strings, const Mode& mode) {
    return strings("mode." + std::string(mode.id) + ".name");
}

std::string startLabel(const Strings& strings, const std::string& startName) {
    return parseNumber<int>(startName) ? strings("start.level", {startName}) : strings("start." + startName);
}

std::string nameOf(const Strings& strings, const GameChoice& choice) {
    return nameOf(strings, choice.ruleset) + " · " + nameOf(strings, choice.mode);
}

std::string resultText(const Mode& mode, std::int64_t result) {
    return mode.measure == Measure::Score ? std::to_string(result) : clockText(Millis(result), 3);
}

std::string piecesPerSecond(const Tally& tally, Millis time) {
    return fmt::format("{:.2f}", time > Millis(0) ? tally.pieces / std::chrono::duration<double>(time).count() : 0.0);
}

std::string keysPerPiece(const Tally& tally) {
    return fmt::format("{:.2f}", tally.pieces > 0 ? static_cast<double>(tally.keyPresses) / tally.pieces : 0.0);
}

} // namespace deepwell
