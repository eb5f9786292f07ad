#include "cli/sim_command.h"

#include "cli/game_report.h"
#include "cli/move_script.h"
#include "files/field.h"
#include "files/input_error.h"
#include "files/words.h"
#include "rules/board_text.h"
#include "rules/game_choice.h"
#include "rules/rule_keys.h"
#include "rules/seed.h"

#include "replay/replay_file.h"
#include <fmt/core.h>

namespace deepwell {
namespace {

void blameOnFlag(TomlValue& value, std::string_view key) {
    value.key = key;
    value.place = "--set";
    for (TomlValue& child : value.children) {
        blameOnFlag(child, value.type == TomlValue::Type::List ? std::string(key) : child.key);
    }
}

TomlValue parseOverride(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(fmt::format("--set {}: expected KEY=VALUE", assignment));
    }
    const std::string_view text = trimmed(assignment.substr(equals + 1));
    TomlValue value{.type = TomlValue::Type::Text, .text = std::string(text)};
    try {
        value = parseToml(fmt::format("value = {}", text), "--set").children.front();
    } catch (const InputError&) {
        // The shell has eaten any quotes, so what isn't TOML stays plain text.
    }
    blameOnFlag(value, trimmed(assignment.substr(0, equals)));
    return value;
}

Recording startOf(const SimOptions& options, const Console& console) {
    Handling handling;
    const std::vector<Field> handlingFields = handlingKeys(handling);
    std::vector<TomlValue> ruleOverrides;
    for (const std::string& assignment : options.overrides) {
        const TomlValue value = parseOverride(assignment);
        if (const Field* field = findField(handlingFields, value.key)) {
            field->read(value);
        } else {
            ruleOverrides.push_back(value);
        }
    }
    const Catalogue catalogue(console.installFolder, console.playerFolder);
    const GameChoice choice{catalogue.load(options.rules, ruleOverrides), modeCalled(options.mode)};
    GameSetup setup = choice.setup(seedFromText(options.seed), console.calendarTime);
    setup.handling = handling;
    const Well board = boardFromText(*setup.rules, options.board);
    setup.board = board;
    setup.queue = queueFromText(*setup.rules, options.queue);
    if (!options.piece.empty()) {
        setup.piece = pieceFromText(*setup.rules, board, options.piece);
    }
    return {choice.ruleset, setup};
}

} // namespace

void runSim(const SimOptions& options, const Console& console) {
    Recording recording = startOf(options, console);
    playMoves(recording, options.moves, console.in);
    if (!options.record.empty()) {
        writeReplay(pathFromUtf8(options.record), recording.replay());
    }
    const Game& game = recording.game();
    if (options.json) {
        printJson(console.out, gameToJson(game));
    } else {
        console.out << gameToText(game);
    }
}

} // namespace deepwell
