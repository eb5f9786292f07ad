#include "rules/rule_keys.h"

#include "core/well.h"

namespace deepwell {

std::vector<Field> ruleKeys(Rules& rules) {
    return {
        integerField("width", rules.width, 4, maxWellWidth),
        integerField("height", rules.height, 4, 40),
        integerField("previews", rules.previews, 0, maxPreviews),
        integerField("spawn_column", rules.spawnColumn, 0, maxWellWidth - 1),
        integerField("soft_drop_ms", rules.softDropMs, 1, 1000),
        integerListField("line_points", rules.linePoints, 0, 1'000'000),
        integerField("clear_pause_ms", rules.clearPauseMs, 0, 5000),
    };
}

} // namespace deepwell
