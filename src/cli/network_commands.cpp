#include "cli/network_commands.h"

#include "cli/console_error.h"
#include "cli/game_report.h"
#include "files/languages.h"
#include "net/address.h"
#include "net/guest.h"
#include "net/host.h"
#include "replay/replay_file.h"
#include "sockets/asio_network.h"
#include "sockets/stop_signals.h"

#include <random>
#include <thread>

namespace deepwell::inline cli {
namespace {

/// After a match, the others get this long to confirm its last hash.
constexpr Millis timeToSettle{5000};

Millis steadyTime() {
    return std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

Member botMember(const NetworkPlayerOptions& options) {
    return {{.name = printable(options.name, longestPeerName), .computerLevel = options.level}};
}

/// Runs the room to the end of its first match, or until Ctrl+C.
void playOneMatch(Room& room, const Console& console) {
    StopSignals stop;
    for (Millis giveUpAt = never; !room.closed() && !room.settled() && steadyTime() < giveUpAt && !stop.raised();) {
        std::this_thread::sleep_for(networkPollInterval / 2);
        room.setReady(!room.match());
        room.update(steadyTime());
        if (room.match()) {
            room.match()->takeEvents();
            giveUpAt = room.playing() ? never : std::min(giveUpAt, steadyTime() + timeToSettle);
        }
        const bool endedWell = room.match() && room.match()->confirmed().match().over();
        for (const Diagnostic& news : room.takeNews()) {
            // Everyone leaves after a match, which is no news.
            if (!endedWell || room.lastHashDiffers()) {
                console.printError(inEnglish(news));
            }
        }
    }
}

ExitStatus playAndReport(Room& room, const NetworkPlayerOptions& options, const Console& console) {
    const Path folder =
        std::filesystem::absolute(pathFromUtf8(options.record.empty() ? "." : options.record)).parent_path();
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
        throw ConsoleError("--record: there is no folder " + utf8(folder));
    }
    playOneMatch(room, console);
    if (!room.match()) {
        return ExitStatus::BadInput;
    }
    const Match& match = room.match()->confirmed().match();
    Replay replay = room.match()->confirmed().replay();
    replay.metadata.playedAt = console.calendarTime;
    if (options.json) {
        printJson(console.out, replayToJson(replay, match));
    } else {
        console.out << summaryOf(replay, match) << '\n';
    }
    if (!options.record.empty()) {
        writeReplay(pathFromUtf8(options.record), replay);
    }
    return match.over() && !room.lastHashDiffers() ? ExitStatus::Success : ExitStatus::CheckFailed;
}

} // namespace

ExitStatus runHost(const HostCommandOptions& options, const Console& console) {
    if (options.together && options.players != 2) {
        throw ConsoleError("--together: expected 2 players");
    }
    const ChosenGame chosen = chosenGame(options.game, console);
    const Ip own = ipFromText(options.bind);
    AsioNetwork network(own);
    Member self = botMember(options.player);
    self.player.handling = chosen.setup.seats.front().handling;
    Host host(network, static_cast<std::uint16_t>(options.port), self,
              {.ruleset = chosen.ruleset,
               .together = options.together,
               .roundsToWin = options.rounds,
               .fixedSeats = options.players,
               .seed = chosen.setup.seed},
              std::random_device()());
    console.errors << "Waiting for players on " << ipText(own) << ":" << host.port() << '\n' << std::flush;
    return playAndReport(host, options.player, console);
}

ExitStatus runJoin(const JoinCommandOptions& options, const Console& console) {
    AsioNetwork network;
    Guest guest(network, endpointFromText(options.address), botMember(options.player), steadyTime());
    console.errors << "Asking to join, and waiting for the match to start\n" << std::flush;
    return playAndReport(guest, options.player, console);
}

} // namespace deepwell::inline cli
