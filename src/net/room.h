#pragma once

#include "net/network_match.h"
#include "text/diagnostic.h"

namespace deepwell::inline net {

/// Sockets are polled this often while any are open.
constexpr Millis networkPollInterval{8};

/// Whoever plays at this computer.
struct Member {
    SeatSetup player;
    BotInput::Thinking thinking = BotInput::Thinking::Background;

    /// Starts this computer's recording of a match.
    [[nodiscard]] Recording record(Ruleset ruleset, const MatchSetup& setup) const {
        Recording recording(std::move(ruleset), setup);
        recording.metadata() = {.player = player.name, .byBot = !player.isPerson()};
        return recording;
    }
};

/// A group of players on the network, in their lobby and through their matches. This is all that the host's side and a
/// guest's have in common. Destroying a room says goodbye to the others.
class Room {
public:
    Room() = default;
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;
    virtual ~Room() = default;

    /// Reads what has arrived, runs the match and sends what is due.
    virtual void update(Millis now) = 0;
    /// A match starts when everyone is ready.
    virtual void setReady(bool ready) = 0;
    [[nodiscard]] virtual bool ready() const = 0;
    /// It has no seats until the host has answered.
    [[nodiscard]] virtual Roster roster() const = 0;
    /// Whether the match is finished, and those who are still here have confirmed its last hash.
    [[nodiscard]] virtual bool settled() const = 0;

    /// The latest match, or null before the first.
    [[nodiscard]] const std::shared_ptr<NetworkMatch>& match() const { return match_; }
    [[nodiscard]] bool playing() const { return match_ && !match_->finished(); }
    /// Whether this player is no longer in the room. The news then says why.
    [[nodiscard]] bool closed() const { return closed_; }
    /// Whether the match was played to its end, and a peer's copy of it then came out differently.
    [[nodiscard]] bool lastHashDiffers() const { return lastHashDiffers_; }
    /// What the player has yet to be told, such as who has left and why.
    std::vector<Diagnostic> takeNews() { return std::exchange(news_, {}); }

protected:
    void begin(Recording recording, Millis now, BotInput::Thinking thinking) {
        match_ = std::make_shared<NetworkMatch>(std::move(recording), now, thinking);
    }
    void markClosed(Reason reason) {
        closed_ = true;
        noteParting(reason);
    }
    void tell(Diagnostic news) { news_.push_back(std::move(news)); }
    /// A host could send any reason for a departure, so the language files have words for all of them.
    void tellGone(const std::string& name, int seat, Reason reason) {
        const Diagnostic who = name.empty() ? Diagnostic{"two.player", {seat + 1}} : Diagnostic{"fault.only", {name}};
        tell({"net.gone." + std::string(reasonNames.at(static_cast<std::size_t>(reason))), {who}});
        noteParting(reason);
    }

private:
    void noteParting(Reason reason) {
        lastHashDiffers_ =
            lastHashDiffers_ || (reason == Reason::Desync && match_ && match_->confirmed().match().over());
    }

    std::shared_ptr<NetworkMatch> match_;
    std::vector<Diagnostic> news_;
    bool closed_ = false;
    bool lastHashDiffers_ = false;
};

} // namespace deepwell::inline net
