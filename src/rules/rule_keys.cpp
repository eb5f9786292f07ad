#include "rules/rule_keys.h"

#include "rules/rule_tables.h"

#include <cmath>
#include <fmt/format.h>

namespace deepwell::inline rules {
namespace {

Micros readFallTime(const TomlValue& value) {
    return Micros(std::llround(value.asDecimal(0.001, 60'000) * 1000));
}

std::string spellFallTime(Micros time) {
    return fmt::format("{}", static_cast<double>(time.count()) / 1000);
}

Field frameRateField(FrameClock& clock) {
    constexpr double scale = FrameClock::span / 1000.0;
    const auto read = [&clock](const TomlValue& value) {
        clock.rate = value.asDecimal(0, 240) == 0 ? 0 : static_cast<int>(std::lround(value.asDecimal(10, 240) * scale));
    };
    return {"frame_rate", read, [&clock] { return fmt::format("{}", clock.rate / scale); }};
}

Field lettersField(std::string key, std::string& letters, std::size_t longest) {
    Field field = textField(std::move(key), letters);
    field.read = [&letters, longest](const TomlValue& value) {
        if (value.asText().size() > longest) {
            value.fail({"fault.stage.text_length", {longest}});
        }
        letters = upperCase(value.asText());
    };
    return field;
}

std::vector<Field> frameKeys(FrameRules& frames) {
    constexpr int longest = 600;
    return {frameRateField(frames.clock),
            flagField("turn_first", frames.turnFirst),
            choiceField("both_turns", frames.bothTurns, {"cw", "ccw"}),
            flagField("initial_rotation", frames.initialRotation),
            choiceField("auto_shift", frames.autoShift, {"handling", "wall_charge", "countdown", "stick"}),
            integerField("das_frames", frames.das, 1, longest),
            integerField("arr_frames", frames.arr, 1, longest),
            integerField("soft_drop_frames", frames.softDrop, 1, longest),
            integerField("lock_delay_frames", frames.lockDelay, 0, longest),
            choiceField("entry_delay", frames.entryDelay, {"fixed", "by_height"}),
            integerField("entry_frames", frames.entry, 1, longest),
            integerField("clear_frames", frames.clear, 0, longest),
            integerField("opening_frames", frames.opening, 0, longest)};
}

std::vector<Field> attackKeys(AttackRules& attack) {
    constexpr int most = 40;
    return {integerListField("attack_lines", attack.lines, maxBoxSize, 0, most),
            integerListField("attack_minis", attack.minis, maxBoxSize, 0, most),
            integerListField("attack_spins", attack.spins, maxBoxSize, 0, most),
            integerField("attack_back_to_back", attack.backToBack, 0, most),
            integerField("attack_perfect", attack.perfect, 0, most),
            flagField("attack_perfect_adds", attack.perfectAdds),
            choiceField("combo_attack", attack.comboStyle, {"table", "multiplier"}),
            integerListField("attack_combos", attack.combos, most, 0, most),
            integerField("garbage_delay_ms", attack.garbageDelayMs, 0, 60'000),
            integerField("garbage_cap", attack.garbageCap, 1, most),
            integerField("garbage_messiness", attack.messiness, 0, 100)};
}

} // namespace

std::vector<std::string> difficultyNames() {
    return {"easy", "normal", "hard"};
}

std::vector<Field> ruleKeys(Rules& rules) {
    constexpr int tallest = 40;
    constexpr int highestStart = 999;
    std::vector<Field> fields{
        integerField("width", rules.width, 4, maxWellWidth),
        integerField("height", rules.height, 4, tallest),
        integerField("hidden_rows", rules.hiddenRows, 0, maxWellRows - tallest),
        choiceField("above_rim", rules.aboveRim, {"stay", "vanish"}),

        choiceField("randomizer", rules.randomizer, {"uniform", "bag", "weights", "bitwise_or", "history"}),
        nextWeightsField(rules.nextWeights),
        lettersField("history", rules.history, longestHistory),
        integerField("randomizer_tries", rules.randomizerTries, 1, 20),
        lettersField("first_pieces", rules.firstPieces, maxPieceKinds),
        flagField("random_state", rules.randomState),
        flagField("random_colour", rules.randomColour),
        integerField("previews", rules.previews, 0, maxPreviews),
        flagField("hold", rules.hold),
        choiceField("spawn", rules.spawn, {"box", "top", "rim"}),
        integerOrWordField("spawn_column", rules.spawnColumn, 0, maxWellWidth - 1, "middle", middleColumn),

        choiceField("rotation", rules.rotation, {"kicks", "push", "srs", "srs_plus", "middle_column"}),
        kicksField(rules.kicks),
        flagField("half_turn", rules.halfTurn),
        kickTableField("half_turn_kicks", rules.halfTurnKicks),
        kickTableField("long_half_turn_kicks", rules.longHalfTurnKicks),
        choiceField("spins", rules.spins, {"t", "all_mini", "all"}),
        choiceField("soft_drop_style", rules.softDrop, {"step", "gravity", "beat", "armed", "locking"}),
        integerField("soft_drop_ms", rules.softDropMs, 1, 1000),
        integerField("soft_drop_rows", rules.softDropRows, 1, tallest),
        choiceField("hard_drop", rules.hardDrop, {"lock", "land", "none"}),
        integerField("lock_delay_ms", rules.lockDelayMs, 0, 60'000),
        integerField("lock_resets", rules.lockResets, 0, 1000),
        integerField("clear_pause_ms", rules.clearPauseMs, 0, 5000),
        choiceField("top_out", rules.topOut, {"no_fall", "top_row", "spawn", "lock_out", "overlap", "two_strikes"}),

        choiceField("gravity", rules.gravity, {"score", "list", "harmonic", "geometric", "frames", "fraction"}),
        integerField("start_speed", rules.startSpeed, 100, 1000),
        listField("fall_ms", rules.fallTimes, 100, readFallTime, spellFallTime),
        {"min_fall_ms", [&rules](const TomlValue& value) { rules.shortestFall = readFallTime(value); },
         [&rules] { return spellFallTime(rules.shortestFall); }},
        gravityTableField(rules.gravityTable),
        integerField("heart_levels", rules.heartLevels, 0, highestStart),
        flagField("heart", rules.heart),
        choiceField("level_by", rules.levelBy,
                    {"none", "score", "lines", "pieces", "lines_late", "lines_in_all", "sections"}),
        integerField("level_step", rules.levelStep, 1, 1'000'000),
        integerField("first_level", rules.firstLevel, 0, 1),
        integerField("max_level", rules.maxLevel, 1, highestLevel),
        integerField("start_level", rules.startLevel, 0, highestStart),
        integerField("max_start_level", rules.maxStartLevel, 1, 99),
        integerListField("extra_start_levels", rules.extraStartLevels, 20, 0, highestStart, 0),
        choiceField("difficulty", rules.difficulty, difficultyNames()),
        integerListField("difficulty_percents", rules.difficultyPercents, difficultyNames().size(), 1, 1000),

        choiceField("scoring", rules.scoring,
                    {"lines", "modern", "none", "times_new_level", "times_old_level", "combo"}),
        integerListField("line_points", rules.linePoints, maxBoxSize, 0, 1'000'000),
        integerField("max_score", rules.maxScore, 0, 999'999'999),
        gradesField(rules.grades),
        gradeNameField("top_grade", rules.topGrade),
        gradeChecksField(rules.topGradeChecks),
        integerField("credits_frames", rules.creditsFrames, 0, 100'000),
    };
    std::ranges::move(frameKeys(rules.frames), std::back_inserter(fields));
    std::ranges::move(attackKeys(rules.attack), std::back_inserter(fields));
    return fields;
}

std::vector<IdleKey> idleKeysOf(const Rules& rules) {
    Rules given = rules;
    Rules usual;
    const std::vector<Field> givenFields = ruleKeys(given);
    const std::vector<Field> usualFields = ruleKeys(usual);
    std::vector<IdleKey> idle;
    const auto note = [&](bool unused, const char* because, const std::vector<std::string>& keys) {
        for (const std::string& key : keys) {
            if (unused && findField(givenFields, key)->spell() != findField(usualFields, key)->spell()) {
                idle.push_back({key, because});
            }
        }
    };
    const bool byTable = rules.gravity == Gravity::Frames || rules.gravity == Gravity::Fraction;
    const bool redraws = rules.randomizer == Randomizer::BitwiseOr || rules.randomizer == Randomizer::History;
    note(rules.randomizer != Randomizer::Weights, "randomizer", {"next_weights"});
    note(rules.randomizer != Randomizer::History, "randomizer", {"history"});
    note(!redraws, "randomizer", {"randomizer_tries"});
    note(rules.randomizer == Randomizer::Bag, "randomizer", {"first_pieces"});
    note(rules.hasSrsKicks(), "rotation", {"kicks"});
    note(!rules.halfTurn, "half_turn", {"half_turn_kicks", "long_half_turn_kicks"});
    note(rules.softDrop == SoftDrop::Gravity, "soft_drop_style", {"soft_drop_ms"});
    note(rules.softDrop == SoftDrop::Locking, "soft_drop_style", {"soft_drop_frames"});
    note(rules.hasFrameClock(), "frame_rate",
         {"soft_drop_ms", "soft_drop_rows", "lock_delay_ms", "lock_resets", "clear_pause_ms"});
    note(!rules.hasFrameClock(), "frame_rate", {"credits_frames"});
    for (const Field& field : frameKeys(usual.frames)) {
        note(!rules.hasFrameClock(), "frame_rate", {field.key});
    }
    note(!rules.fixesAutoShift(), "auto_shift", {"das_frames", "arr_frames"});
    note(rules.lockDelayMs == 0, "lock_delay_ms", {"lock_resets"});
    note(rules.gravity == Gravity::Score || byTable, "gravity", {"fall_ms"});
    note(rules.gravity != Gravity::Score, "gravity", {"start_speed"});
    note(!byTable, "gravity", {"gravity_table"});
    note(rules.heartLevels == 0, "heart_levels", {"heart"});
    note(rules.levelBy == LevelBy::None, "level_by", {"level_step"});
    note(rules.scoring == Scoring::None || rules.scoring == Scoring::Combo, "scoring", {"line_points"});
    note(rules.scoring != Scoring::Modern, "scoring",
         {"spins", "attack_minis", "attack_spins", "attack_back_to_back", "attack_perfect", "attack_perfect_adds",
          "combo_attack", "attack_combos"});
    note(rules.attack.comboStyle != ComboAttack::Table, "combo_attack", {"attack_combos"});
    return idle;
}

std::vector<Field> handlingKeys(Handling& handling) {
    return {integerField("das", handling.dasMs, 0, Handling::longestDasMs),
            integerField("arr", handling.arrMs, 0, Handling::longestArrMs),
            integerOrWordField("soft_drop", handling.softDropFactor, Handling::leastFactor, Handling::greatestFactor,
                               "instant", instantSoftDrop),
            integerField("drop_guard", handling.dropGuardMs, 0, Handling::longestGuardMs),
            integerField("das_cut", handling.dasCutMs, 0, Handling::longestDasMs)};
}

} // namespace deepwell::inline rules
