#include "cli/tbp_command.h"

#include "cli/console_error.h"
#include "cli/tbp_messages.h"
#include "core/movement.h"
#include "files/languages.h"
#include "rules/catalogue.h"
#include "text/words.h"

#include <bit>
#include <istream>
#include <ranges>
#include <utility>

namespace deepwell::inline cli {

namespace {

class TbpServer {
public:
    TbpServer(const Console& console, const TbpOptions& options)
        : out_(console.out), options_(options),
          search_(Catalogue(console.installFolder).load("modern").rules, evaluationFor(Aim::Score), tbpMoves) {
        send({{"type", "info"},
              {"name", "Deepwell"},
              {"version", DEEPWELL_VERSION},
              {"author", "The Deepwell authors"},
              {"features", Json::array()}});
    }

    /// Handles one message, and returns false after `quit`. Throws InputError if the message is wrong.
    bool receive(const Json& message) {
        const Json& type = memberOf(message, "type");
        if (type == "rules") {
            send({{"type", "ready"}});
        } else if (type == "start") {
            game_.reset(); // If the new position is refused, answers about the old one would mislead.
            game_ = tbpGameFrom(rules(), message);
        } else if (type == "stop") {
            game_.reset();
        } else if (type == "suggest") {
            suggest();
        } else if (type == "play") {
            play(tbpPlacementFrom(rules(), memberOf(message, "move")));
        } else if (type == "new_piece") {
            addPiece(tbpKindFrom(rules(), memberOf(message, "piece")));
        }
        return type != "quit";
    }

private:
    [[nodiscard]] const Rules& rules() const { return search_.rules(); }

    TbpGame& game() {
        if (!game_) {
            throw ConsoleError("no game has been started");
        }
        return *game_;
    }

    void send(const Json& message) {
        printJson(out_, message);
        out_.flush();
    }

    void addPiece(int kind) {
        game().queue.push_back(kind);
        if (std::optional<std::uint32_t>& bag = game().bag) {
            bag = (*bag == 0 ? (1U << rules().pieces.size()) - 1 : *bag) & ~(1U << kind);
        }
    }

    void suggest() {
        constexpr std::size_t mostPiecesUsed = 16;
        Position position{.board = Board(game().well),
                          .held = game().held,
                          .mayHold = true,
                          .clearStreak = game().combo,
                          .lastClearDifficult = game().backToBack,
                          .bag = game().queue.size() > mostPiecesUsed ? 0 : game().bag.value_or(0)};
        for (const int kind : game().queue | std::views::take(mostPiecesUsed)) {
            position.queue.push_back({kind});
        }
        Json moves = Json::array();
        for (const RatedMove& rated : position.queue.empty() ? std::vector<RatedMove>() : rank(position)) {
            moves.push_back(tbpMoveToJson(rules(), rated.move.placement));
        }
        send({{"type", "suggestion"}, {"moves", moves}});
    }

    /// With a time to keep to, it moves its budget a little towards that time after each search.
    std::vector<RatedMove> rank(const Position& position) {
        const auto start = std::chrono::steady_clock::now();
        std::vector<RatedMove> ranked = search_.rank(position, Effort::of(options_.nodes));
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        if (options_.milliseconds > 0) {
            const double factor = std::clamp(1 + (1 - taken.count() / options_.milliseconds) / 4, 0.5, 1.25);
            options_.nodes = std::clamp(static_cast<int>(options_.nodes * factor), 100, TbpOptions::mostNodes);
        }
        return ranked;
    }

    void play(const Placement& placement) {
        TbpGame& now = game();
        const Piece piece = pieceOf(rules(), placement);
        if (!fits(rules(), now.well, piece)) {
            throw ConsoleError("move: the piece lies outside the board or on a filled cell");
        }
        const bool holds = !now.queue.empty() && now.queue.front() != piece.kind;
        if (now.queue.empty() || (holds && (now.held               ? *now.held
                                            : now.queue.size() > 1 ? now.queue[1]
                                                                   : -1) != piece.kind)) {
            throw ConsoleError("move: that piece is neither in play nor what a hold brings");
        }
        if (holds && !std::exchange(now.held, now.queue.front())) {
            now.queue.pop_front();
        }
        now.queue.pop_front();
        withStreaks({std::popcount(settle(rules(), now.well, placement)), placement.spin}, now.combo, now.backToBack);
    }

    std::ostream& out_;
    TbpOptions options_;
    Search search_;
    std::optional<TbpGame> game_;
};

/// Reads one line, and returns false at the end of the input. A line that is too long is cut one byte past the limit,
/// so that the caller can tell.
bool readLine(std::istream& in, std::string& line) {
    line.clear();
    for (char byte = 0; in.get(byte);) {
        if (byte == '\n') {
            return true;
        }
        line.append(line.size() <= longestTbpMessage ? 1 : 0, byte);
    }
    return !line.empty();
}

} // namespace

void runTbp(const TbpOptions& options, const Console& console) {
    TbpServer server(console, options);
    std::string line;
    for (std::int64_t number = 1; readLine(console.in, line); ++number) {
        try {
            if (!trimmed(line).empty() && !server.receive(parseTbpMessage(line))) {
                return;
            }
        } catch (const InputError& error) {
            console.printError("line " + std::to_string(number) + ": " + inEnglish(error.diagnostic()));
        }
    }
}

} // namespace deepwell::inline cli
