#include "cli/tbp_client.h"

#include "cli/console_error.h"
#include "cli/tbp_messages.h"
#include "text/words.h"

#include <fmt/format.h>
#include <thread>

namespace deepwell::inline cli {

TbpClient::TbpClient(const Rules& rules, const std::string& command, Millis wait)
    : rules_(rules), process_(command), wait_(wait) {
    receive("info");
    send({{"type", "rules"}, {"randomizer", "seven_bag"}});
    receive("ready");
}

std::optional<Move> TbpClient::choose(const TurnGame& game) {
    const Position& position = game.position();
    const auto start = std::chrono::steady_clock::now();
    update(position);
    std::this_thread::sleep_for(wait_);
    send({{"type", "suggest"}});
    const Json suggestion = receive("suggestion");
    timeTaken_ += std::chrono::steady_clock::now() - start;
    for (const Json& suggested : memberOf(suggestion, "moves")) {
        const Placement claimed = tbpPlacementFrom(rules_, suggested);
        if (const std::optional<Move> move = game.legalMove(claimed)) {
            // A placement can be written in several ways. The program gets its own back, so that it can find the move
            // in its search tree.
            const bool asClaimed = move->placement == claimed;
            send({{"type", "play"}, {"move", asClaimed ? suggested : tbpMoveToJson(rules_, move->placement)}});
            board_->place(rules_, move->placement);
            piecesKnown_ -= move->hold && !position.held ? 2 : 1;
            return move;
        }
    }
    return std::nullopt;
}

/// The protocol has no message for garbage, so the game is started afresh whenever some has come in.
void TbpClient::update(const Position& position) {
    if (board_ != position.board) {
        if (board_) {
            send({{"type", "stop"}});
        }
        send(tbpStartToJson(rules_, position));
        board_ = position.board;
        piecesKnown_ = position.queue.size();
    }
    for (; piecesKnown_ < position.queue.size(); ++piecesKnown_) {
        send({{"type", "new_piece"}, {"piece", tbpKindToJson(rules_, position.queue[piecesKnown_].kind)}});
    }
}

/// Returns the next message of this type. The protocol asks that any other be ignored.
Json TbpClient::receive(const std::string& type) {
    constexpr std::chrono::seconds patience(30);
    for (const auto deadline = std::chrono::steady_clock::now() + patience;;) {
        const std::size_t end = unread_.find('\n');
        if (end != std::string::npos && trimmed(std::string_view(unread_).substr(0, end)).empty()) {
            unread_.erase(0, end + 1);
            continue;
        }
        if (end != std::string::npos || unread_.size() > longestTbpMessage) {
            Json message = parseTbpMessage(unread_.substr(0, end));
            unread_.erase(0, end + 1);
            if (memberOf(message, "type") == "error") {
                throw ConsoleError("it reports an error: " + jsonText(message));
            }
            if (message["type"] == type) {
                return message;
            }
            continue;
        }
        const auto left = std::chrono::ceil<Millis>(deadline - std::chrono::steady_clock::now());
        const std::optional<std::string> more = left > Millis(0) ? process_.read(left) : std::nullopt;
        if (!more || more->empty()) {
            throw ConsoleError(more ? fmt::format("it ended before it sent \"{}\"", type)
                                    : fmt::format("it sent no \"{}\" within {} s", type, patience.count()));
        }
        unread_ += *more;
    }
}

} // namespace deepwell::inline cli
