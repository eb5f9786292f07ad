#include "cli/command_line.h"

#include "cli/bot_command.h"
#include "cli/coach_command.h"
#include "cli/duel_command.h"
#include "cli/fumen_command.h"
#include "cli/match_command.h"
#include "cli/network_commands.h"
#include "cli/perft_command.h"
#include "cli/rules_command.h"
#include "cli/scores_command.h"
#include "cli/sim_command.h"
#include "cli/solve_command.h"
#include "cli/stages_command.h"
#include "cli/tbp_command.h"
#include "cli/verify_command.h"
#include "files/languages.h"
#include "replay/replay.h"
#include "rules/game_choice.h"
#include "text/input_error.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <utility>

namespace deepwell::inline cli {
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
        declareStages();
        declareVerify();
        declareScores();
        declareFumen();
        declareBot();
        declareCoach();
        declarePerft();
        declareSolve();
        declareTbp();
        declareDuel();
        declareMatch();
        declareHost();
        declareJoin();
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

    void declareRuleset(CLI::App& command, GameOptions& game) {
        command.add_option("--rules", game.rules, "A ruleset's name or file (default: " + game.rules + ")");
        command
            .add_option("--set", game.overrides,
                        "Override a key of the ruleset, or das, arr, soft_drop, drop_guard or das_cut")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        declareDataDir(command);
    }

    static void declareSeed(CLI::App& command, GameOptions& game) {
        command.add_option("--seed", game.seed, "Decides the pieces (default: 0)")->type_name("N");
    }

    void declareGame(CLI::App& command, GameOptions& game) {
        declareRuleset(command, game);
        command.add_option("--mode", game.mode,
                           "A mode's file, or one of " + joined(soloModeIds(), ", ") + " (default: endless)");
        declareSeed(command, game);
    }

    void declareSim() {
        CLI::App* sim = app_.add_subcommand("sim", "Play moves with no window and print the result");
        declareGame(*sim, sim_.game);
        sim->add_option("--queue", sim_.queue, "The first pieces")->type_name("LETTERS");
        sim->add_option("--board", sim_.board, "The bottom rows, top one first: . empty, # grey, or a piece's letter")
            ->type_name("ROW/ROW");
        sim->add_option("--piece", sim_.piece, "A piece in play: letter, state (0 R 2 L), leftmost column, lowest row")
            ->type_name("T:R:X:Y");
        CLI::Option* stage = sim->add_option("--stage", sim_.stage, "Play a stage: its id, its file, or daily");
        for (const char* other : {"--rules", "--set", "--mode", "--seed", "--queue", "--board", "--piece"}) {
            stage->excludes(other);
        }
        sim->add_option("--record", sim_.record, "Write the game as a replay")->type_name("FILE");
        sim->add_flag("--json", sim_.json, "Print JSON");
        sim->add_option(
            "moves", sim_.moves,
            "Taps: left right down drop cw ccw half hold. press:left and release:left hold a key, "
            "500ms waits, 30f runs frames, undo and redo work in practice, and - reads moves from standard input");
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

    void declareStages() {
        CLI::App* stages = app_.add_subcommand("stages", "List the stages, or check, solve or measure one");
        CLI::Option* check =
            stages->add_option("--check", stages_.check, "Play a stage's solution and print its stars");
        CLI::Option* solve = stages->add_option("--solve", stages_.solve, "Look for a solution that earns three stars");
        CLI::Option* measure =
            stages->add_option("--measure", stages_.measure, "Let players of four skills try a stage many times");
        check->type_name("STAGE")->excludes(solve->type_name("STAGE"))->excludes(measure->type_name("STAGE"));
        solve->excludes(measure);
        stages->add_option("--games", stages_.games, "The tries of each skill (default: 20)")
            ->check(CLI::Range(1, 1000))
            ->needs(measure);
        stages->add_option("--record", stages_.record, "Write the solution as a replay")->type_name("FILE");
        declareDataDir(*stages);
        stages->add_flag("--json", stages_.json, "Print JSON");
        stages->footer("A STAGE is an id, a file, daily, or a date's challenge such as daily-2026-12-25.\n\n"
                       "Examples:\n  deepwell-cli stages\n  deepwell-cli stages --check daily --json");
        stages->callback([this] { status_ = runStages(stages_, console_); });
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
        scores->add_flag("--brief", scores_.brief, "Leave out the figures that are worked out from each replay");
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

    void declareBot() {
        CLI::App* bot = app_.add_subcommand("bot", "Let the bot play, and print how its games end");
        declareGame(*bot, bot_.game);
        bot->add_option("--pieces", bot_.pieces, "Stop each game after this many (default: 1000)")
            ->check(CLI::Range(0, mostPieces));
        bot->add_option("--games", bot_.games, "Play this many at once, each with the next seed")
            ->check(CLI::Range(1, 10'000));
        bot->add_option("--aim", bot_.aim, "What it plays for (default: survive)")
            ->check(CLI::IsMember({"survive", "score"}));
        bot->add_option("--record", bot_.record, "Write a replay; further games go to FILE-2 and so on")
            ->type_name("FILE");
        bot->add_flag("--json", bot_.json, "Print JSON");
        bot->footer("Examples:\n  deepwell-cli bot --rules modern --aim score --record bot.dwr\n  deepwell-cli bot "
                    "--mode marathon --games 4 --json");
        bot->callback([this] { runBot(bot_, console_); });
    }

    void declareCoach() {
        CLI::App* coach = app_.add_subcommand("coach", "Show the three costliest mistakes of a replay");
        coach->add_option("file", coach_.file, "A replay")->required();
        coach->add_option("--seat", coach_.seat, "Whose game to review in Versus (default: 1)")
            ->check(CLI::Range(1, mostSeats));
        coach->add_flag("--json", coach_.json, "Print JSON");
        coach->footer("Examples:\n  deepwell-cli coach game.dwr\n  deepwell-cli coach game.dwr --json");
        coach->callback([this] { runCoach(coach_, console_); });
    }

    void declarePerft() {
        CLI::App* perft = app_.add_subcommand("perft", "Count the ways to place some pieces in an empty well");
        declareRuleset(*perft, perft_.game);
        perft->add_option("queue", perft_.queue, "The pieces, up to 10")->required();
        perft->add_flag("--json", perft_.json, "Print JSON");
        perft->footer("Examples:\n  deepwell-cli perft IOLJSZ\n  deepwell-cli perft --set width=14 TSZLI --json");
        perft->callback([this] { runPerft(perft_, console_); });
    }

    void declareTbp() {
        CLI::App* tbp = app_.add_subcommand("tbp", "Serve the bot protocol TBP on standard input and output");
        tbp->add_option("--nodes", tbp_.nodes, "How many placements to look at for each piece")
            ->capture_default_str()
            ->check(CLI::Range(1, TbpOptions::mostNodes));
        tbp->add_option("--ms", tbp_.milliseconds, "Adjust the nodes so that a piece takes about this long")
            ->check(CLI::Range(0.1, 5000.0));
        tbp->add_flag("--json")->description("Changes nothing: the protocol is JSON");
        tbp->footer("Examples:\n  echo '{\"type\": \"rules\"}' | deepwell-cli tbp");
        tbp->callback([this] { runTbp(tbp_, console_); });
    }

    void declareSolve() {
        CLI::App* solve = app_.add_subcommand("solve", "Find a perfect clear of up to six rows");
        declareRuleset(*solve, solve_.game);
        solve->add_option("--board", solve_.board, "The bottom rows, as for sim (default: empty)")
            ->type_name("ROW/ROW");
        solve->add_option("--queue", solve_.queue, "All the pieces that may be used")->type_name("LETTERS")->required();
        solve->add_option("--hold", solve_.held, "A piece that is held already")->type_name("LETTER");
        solve->add_flag("--json", solve_.json, "Print JSON");
        solve->footer("Examples:\n  deepwell-cli solve --queue IJLOSTZTOJI\n"
                      "  deepwell-cli solve --board '####..####/####..####' --queue TO --json");
        solve->callback([this] { runSolve(solve_, console_); });
    }

    void declareDuel() {
        CLI::App* duel = app_.add_subcommand("duel", "Referee two programs that speak the bot protocol TBP");
        duel->add_option("programs", duel_.programs, "The command line of each, in quotes")->expected(2)->required();
        duel->add_option("--games", duel_.games, "How many games to play (default: 2)")->check(CLI::Range(1, 100'000));
        duel->add_option("--seed", duel_.seed, "Decides the pieces and the garbage (default: 0)")->type_name("N");
        duel->add_option("--pieces", duel_.pieces, "Call a game a draw after this many each (default: 2000)")
            ->check(CLI::Range(1, mostPieces));
        duel->add_option("--wait", duel_.waitMs,
                         "Wait this long before asking for a move, for programs that think until asked")
            ->type_name("MS")
            ->check(CLI::Range(0, 10'000));
        duel->add_flag("--json", duel_.json, "Print JSON");
        duel->footer("Examples:\n  deepwell-cli duel 'deepwell-cli tbp --nodes 5000' 'deepwell-cli tbp --nodes 500' "
                     "--pieces 100");
        duel->callback([this] { runDuel(duel_, console_); });
    }

    void declareMatch() {
        CLI::App* match = app_.add_subcommand("match", "Play two to four computer players against each other");
        declareRuleset(*match, match_.game);
        declareSeed(*match, match_.game);
        match->add_option("--levels", match_.levels, "The level of each player, from 1 to 5 (default: 3,3)")
            ->type_name("A,B[,C,D]")
            ->delimiter(',')
            ->expected(2, mostSeats)
            ->check(CLI::Range(1, highestComputerLevel));
        match
            ->add_option("--pps", match_.piecesPerSecond,
                         "Pieces a second, for all players or for each (default: by level)")
            ->type_name("A[,B,C,D]")
            ->delimiter(',')
            ->check(CLI::Range(slowestPiecesPerMinute / 60.0, fastestPiecesPerMinute / 60.0));
        match->add_option("--games", match_.games, "Play this many rounds, each with the next seed")
            ->check(CLI::Range(1, 100'000));
        match->add_option("--record", match_.record, "Write a replay; further games go to FILE-2 and so on")
            ->type_name("FILE");
        match->add_flag("--json", match_.json, "Print JSON");
        match->footer("Examples:\n  deepwell-cli match --rules modern --levels 3,2 --games 10 --json\n  deepwell-cli "
                      "match --levels 3,2,2,1 --record match.dwr");
        match->callback([this] { runMatch(match_, console_); });
    }

    static void declareNetworkPlayer(CLI::App& command, NetworkPlayerOptions& player) {
        command.add_option("--level", player.level, "The level of the computer that plays, from 1 to 5 (default: 3)")
            ->check(CLI::Range(1, highestComputerLevel));
        command.add_option("--name", player.name, "The name that the others see");
        command.add_option("--record", player.record, "Write the match as a replay")->type_name("FILE");
        command.add_flag("--json", player.json, "Print JSON");
    }

    void declareHost() {
        CLI::App* host = app_.add_subcommand("host", "Host a network match, with the computer at the keys");
        host->add_option("--bind", host_.bind, "The address of this computer to listen on, or 0.0.0.0 for all")
            ->type_name("ADDRESS")
            ->required();
        host->add_option("--port", host_.port, "The port to listen on, or 0 for any free one")
            ->check(CLI::Range(0, UINT16_MAX))
            ->required();
        host->add_option("--players", host_.players, "The match starts when it has this many (default: 2)")
            ->check(CLI::Range(2, mostSeats));
        host->add_option("--rounds", host_.rounds, "The rounds that win the match (default: 1)")
            ->check(CLI::Range(1, mostRoundsToWin));
        host->add_flag("--together", host_.together, "Share one well instead of playing Versus");
        declareRuleset(*host, host_.game);
        declareSeed(*host, host_.game);
        declareNetworkPlayer(*host, host_.player);
        host->footer("Example:\n  deepwell-cli host --bind 127.0.0.1 --port 29140 --rules modern --json");
        host->callback([this] { status_ = runHost(host_, console_); });
    }

    void declareJoin() {
        CLI::App* join = app_.add_subcommand("join", "Join a network match, with the computer at the keys");
        join->add_option("address", join_.address, "The host's address")->type_name("ADDRESS:PORT")->required();
        declareNetworkPlayer(*join, join_.player);
        declareDataDir(*join);
        join->footer("Example:\n  deepwell-cli join 127.0.0.1:29140 --level 2");
        join->callback([this] { status_ = runJoin(join_, console_); });
    }

    Console console_;
    CLI::App app_{"Deepwell without a window.", "deepwell-cli"};
    SimOptions sim_;
    RulesOptions rules_;
    StagesOptions stages_;
    VerifyOptions verify_;
    ScoresOptions scores_;
    FumenOptions fumen_;
    BotOptions bot_;
    CoachOptions coach_;
    PerftOptions perft_;
    SolveOptions solve_;
    TbpOptions tbp_;
    DuelOptions duel_;
    MatchCommandOptions match_;
    HostCommandOptions host_;
    JoinCommandOptions join_;
    ExitStatus status_ = ExitStatus::Success;
};

} // namespace

ExitStatus runCommandLine(std::vector<std::string> arguments, const Console& console) {
    try {
        return CommandLine(console).run(std::move(arguments));
    } catch (const InputError& error) {
        console.printError(inEnglish(error.diagnostic()));
        return ExitStatus::BadInput;
    }
}

} // namespace deepwell::inline cli
