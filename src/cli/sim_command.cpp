#include "cli/sim_command.h"

#include "cli/game_report.h"
#include "cli/move_script.h"
#include "files/field.h"
#include "files/input_error.h"
#include "files/words.h"
#include "rules/board_text.h"
#include "rules/seed.h"

#include <fmt/core.h>

namespace deepwell {
namespace {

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
    value.key = trimmed(assignment.substr(0, equals));
    value.place = "--set";
    for (TomlValue& item : value.children) {
        item.key = value.key;
        item.place = value.place;
    }
    return value;
}

GameSetup setupFor(const SimOptions& options, const Catalogue& catalogue) {
    GameSetup setup{.seed = seedFromText(options.seed)};
    const std::vector<Field> handlingKeys{integerField("das", setup.handling.repeatDelayMs, 0, 333),
                                          integerField("arr", setup.handling.repeatIntervalMs, 0, 250),
                                          integerField("soft_drop", setup.handling.softDropFactor, 5, 40)};
    std::vector<TomlValue> ruleOverrides;
    for (const std::string& assignment : options.overrides) {
        const TomlValue value = parseOverride(assignment);
        if (const Field* field = findField(handlingKeys, value.key)) {
            field->read(value);
        } else {
            ruleOverrides.push_back(value);
        }
    }
    setup.rules = catalogue.load(options.rules, ruleOverrides).rules;
    const Well board = boardFromText(*setup.rules, options.board);
    setup.board = board;
    setup.queue = queueFromText(*setup.rules, options.queue);
    if (!options.piece.empty()) {
        setup.piece = pieceFromText(*setup.rules, board, options.piece);
    }
    return setup;
}

} // namespace

void runSim(const SimOptions& options, const Console& console) {
    Game game(setupFor(options, Catalogue(console.installFolder)));
    playMoves(game, options.moves, console.in);
    if (options.json) {
        printJson(console.out, gameToJson(game));
    } else {
        console.out << gameToText(game);
    }
}

} // namespace deepwell
