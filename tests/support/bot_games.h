#pragma once

#include "bot/bot_input.h"
#include "support/recordings.h"

#include <vector>

namespace deepwell {

inline Recording playedByBot(const Scene& scene, const BotStyle& style, int pieces) {
    Recording recording = record(scene);
    BotInput player(recording.ruleset().rules, style, BotInput::Thinking::Blocking);
    playUntil({&player}, recording, 1000h, pieces);
    return recording;
}

inline void follow(Recording& recording, const Route& route) {
    const int pieces = recording.game().tally().pieces;
    for (const Keystroke& key : route) {
        recording.advanceTo(key.time);
        tap(recording, key.action);
    }
    while (recording.game().tally().pieces == pieces && !recording.game().over()) {
        recording.advanceTo(recording.game().nextDue());
    }
}

/// Plays a placement with keys, after a hold if it is not for the piece in play.
inline void place(Recording& recording, const Placement& placement) {
    while (!recording.game().player().piece) {
        recording.advanceTo(recording.game().nextDue());
    }
    const Move move{placement, recording.game().player().piece->kind != placement.kind};
    follow(recording, routeTo(recording.game(), move, 33ms).value());
}

struct Blunder {
    Recording recording;
    int piece;
};

/// A sound game in which one piece, about half way, is dropped at random where it makes a hole.
inline Blunder gameWithABlunder(const Scene& scene, const BotStyle& style, int pieces) {
    Recording recording = playedByBot(scene, style, pieces / 2);
    const Game& game = recording.game();
    while (!game.player().piece) {
        recording.advanceTo(game.nextDue());
    }
    std::vector<Move> blunders;
    for (const Move& move : movesInReach(game, style.keyInterval)) {
        Board after(game.well());
        after.place(game.rules(), move.placement);
        if (!move.hold && featuresOf(after).holes > featuresOf(Board(game.well())).holes) {
            blunders.push_back(move);
        }
    }
    const Move blunder = blunders.at(Random(scene.seed, Stream::Cosmetic).below(static_cast<int>(blunders.size())));
    follow(recording, routeTo(game, blunder, style.keyInterval).value());
    BotInput player(recording.ruleset().rules, style, BotInput::Thinking::Blocking);
    playUntil({&player}, recording, 1000h, pieces);
    return {recording, pieces / 2 + 1};
}

} // namespace deepwell
