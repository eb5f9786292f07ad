#include "core/hasher.h"
#include "fuzz/target.h"
#include "replay/recording.h"
#include "replay/replay_file.h"
#include "replay/timeline.h"

void deepwell::tryInput(std::string_view input) {
    // No mutation would get past the length and the checksum, so they are put right.
    std::string bytes(input);
    if (bytes.size() >= 20) {
        bytes.replace(8, 4, 4, '\0').resize(bytes.size() - 8);
        Hasher hasher;
        hasher.addText(bytes);
        BitWriter checksum;
        checksum.bits(hasher.value(), 64);
        bytes += checksum.bytes();
    }
    const Replay replay = decodeReplay(bytes, "fuzz");
    require(decodeReplay(encodeReplay(replay), "again").outcome == replay.outcome);
    if (replay.outcome.time < std::chrono::minutes(3)) {
        const Timeline timeline(replay);
        const Moment middle{replay.outcome.time / 2};
        require(outcomeOf(timeline.at(middle).match()) == outcomeOf(Recording(replay, middle).match()));
    }
}
