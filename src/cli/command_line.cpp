#include "cli/command_line.h"

#include "cli/fumen_command.h"
#include "cli/rules_command.h"
#include "cli/sim_command.h"
#include "files/input_error.h"
#include "rules/game_choice.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/scores_command.h"
#include "cli/verify_command.h"
#include <algorithm>
#include <utility>

namespace deepwell {
namespace {

/// Declares the commands, and runs the one that is chosen.
class CommandLine {
public:
    explicit CommandLine(Console console) : console_(std::move(console)) {
        app_.set_version_flag("--version", "Deepwell " DEEPWELL_VERSION);
        app_.require_subcommand(0, 1);
        app_.footer("Examples:\n  deepwell-cli sim left left drop\n  deepwell-cli rules classic\n\n"
                    "Exit status: 0 for success, 1 for a check that failed, 2 for bad input.");
        declareSim();
        declareRules();
        declareVerify();
        declareScores();
        declareFumen();
    }

    ExitStatus run(std::vector<std::string> arguments) {
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        try {
            app_.parse(arguments);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error, console_.out, console_.errors) == 0 ? ExitStatus::Success : ExitStatus::BadInput;
        }
        if (app_.get_subcommands().empty()) {
            console_.errors << "deepwell-cli: name a command\n" << app_.help();
            return ExitStatus::BadInput;
        }
        return status_;
    }

private:
    void declareDataDir(CLI::App& command) {
        const auto use = [this](const std::string& folder) { console_.playerFolder = pathFromUtf8(folder); };
        command.add_option_function<std::string>("--data-dir", use, "The player's folder, if not the usual one")
            ->type_name("DIR");
    }

    void declareSim() {
        CLI::App* sim = app_.add_subcommand("sim", "Play moves with no window and print the result");
        sim->add_option("--rules", sim_.rules, "A ruleset's name or file (default: classic)");
        sim->add_option("--mode", sim_.mode, "One of " + joined(modeIds(), ", ") + " (default: endless)");
        declareDataDir(*sim);
        sim->add_option("--seed", sim_.seed, "Decides the pieces (default: 0)")->type_name("N");
        sim->add_option("--queue", sim_.queue, "The first pieces")->type_name("LETTERS");
        sim->add_option("--board", sim_.board, "The bottom rows, top one first: . empty, # grey, or a piece's letter")
            ->type_name("ROW/ROW");
        sim->add_option("--piece", sim_.piece, "A piece in play: letter, state (0 R 2 L), leftmost column, lowest row")
            ->type_name("T:R:X:Y");
        sim->add_option("--set", sim_.overrides,
                        "Override a key of the ruleset, or das, arr (ms) or soft_drop (factor)")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        sim->add_option("--record", sim_.record, "Write the game as a replay")->type_name("FILE");
        sim->add_flag("--json", sim_.json, "Print JSON");
        sim->add_option("moves", sim_.moves,
                        "Taps: left right down drop cw ccw half hold. press:left and release:left hold a key, "
                        "500ms waits, and - reads moves from standard input");
        sim->footer("Examples:\n  deepwell-cli sim --queue IO cw press:left 500ms release:left drop\n"
                    "  deepwell-cli sim --board '#######.######' --queue I drop --json\n"
                    "  deepwell-cli sim --set spawn_column=0 - < moves.txt");
        sim->callback([this] { runSim(sim_, console_); });
    }

    void declareRules() {
        CLI::App* rules = app_.add_subcommand("rules", "List the rulesets, or check and print one");
        rules->add_option("ruleset", rules_.ruleset, "A ruleset's name or file");
        declareDataDir(*rules);
        rules->add_flag("--json", rules_.json, "Print JSON");
        rules->footer("Examples:\n  deepwell-cli rules\n  deepwell-cli rules classic > mine.toml\n"
                      "  deepwell-cli rules mine.toml --json");
        rules->callback([this] { runRules(rules_, console_); });
    }

    void declareVerify() {
        CLI::App* verify = app_.add_subcommand("verify", "Replay each file and check its hashes and its result");
        verify->add_option("files", verify_.files, "Replays")->required();
        verify->add_flag("--json", verify_.json, "Print each game's final state as sim does, one a line");
        verify->footer(
            "Examples:\n  deepwell-cli sim left drop --record game.dwr\n  deepwell-cli verify game.dwr --json");
        verify->callback([this] { status_ = runVerify(verify_, console_); });
    }

    void declareScores() {
        CLI::App* scores = app_.add_subcommand("scores", "Print the top tens, the games and their totals");
        scores->add_option("--rules", scores_.rules, "Only this ruleset's games");
        scores->add_option("--mode", scores_.mode, "Only this mode's games");
        scores->add_option("--limit", scores_.limit, "Only the latest games (default: 20 in a table, otherwise all)")
            ->type_name("N");
        scores->add_flag("--top", scores_.topOnly, "Only the top tens");
        declareDataDir(*scores);
        scores->add_flag("--csv", scores_.csv, "Print CSV")
            ->excludes(scores->add_flag("--json", scores_.json, "Print JSON"));
        scores->footer("Examples:\n  deepwell-cli scores --rules modern --mode sprint --top\n  deepwell-cli scores "
                       "--csv > games.csv");
        scores->callback([this] { runScores(scores_, console_); });
    }

    void declareFumen() {
        CLI::App* fumen = app_.add_subcommand("fumen", "Read and write board diagrams");
        fumen->require_subcommand(1);
        // The two commands under it inherit this.
        fumen->footer("Examples:\n  deepwell-cli fumen decode 'v115@bhI8KeAgH' --json\n"
                      "  deepwell-cli fumen encode --board 'T........./TT########'");
        CLI::App* decode = fumen->add_subcommand("decode", "Print the pages of a fumen string or link");
        decode->add_option("string", fumen_.text, "The string or link; - reads it from standard input")->required();
        decode->add_flag("--json", fumen_.json, "Print JSON");
        decode->callback([this] { runFumenDecode(fumen_, console_); });
        CLI::App* encode = fumen->add_subcommand("encode", "Print the fumen string of a board");
        encode->add_option("--board", fumen_.board, "Rows of 10, top one first: . empty, # grey, or one of IOTSZJL")
            ->type_name("ROW/ROW")
            ->required();
        encode->add_flag("--json", fumen_.json, "Print JSON");
        encode->callback([this] { runFumenEncode(fumen_, console_); });
    }

    Console console_;
    CLI::App app_{"Deepwell without a window.", "deepwell-cli"};
    SimOptions sim_;
    RulesOptions rules_;
    VerifyOptions verify_;
    ScoresOptions scores_;
    FumenOptions fumen_;
    ExitStatus status_ = ExitStatus::Success;
};

} // namespace

ExitStatus runCommandLine(std::vector<std::string> arguments, const Console& console) {
    try {
        return CommandLine(console).run(std::move(arguments));
    } catch (const InputError& error) {
        console.errors << "deepwell-cli: " << error.what() << '\n';
        return ExitStatus::BadInput;
    }
}

} // namespace deepwell
