#pragma once

#include "net/hash_check.h"
#include "net/room.h"

namespace deepwell::inline net {

/// A guest's side of a room. It talks to the host alone.
class Guest : public Room {
public:
    Guest(Network& network, Endpoint host, Member self, Millis now);
    ~Guest() override { host_.close(Reason::Left); }

    void update(Millis now) override;
    void setReady(bool ready) override;
    [[nodiscard]] bool ready() const override { return ready_; }
    [[nodiscard]] Roster roster() const override { return roster_; }
    [[nodiscard]] bool settled() const override {
        return match() && match()->finished() && (closed() || hashes_.agreed() == match()->hashes().size());
    }

private:
    void handle(const Message& message, Millis now);
    void start(const MatchStart& start, Millis now);
    void onDeparture(Departure departure);
    void runMatch(Millis now);
    void end(Reason reason);

    Endpoint address_;
    Peer host_;
    Member self_;
    Millis joinedAt_;
    Roster roster_;
    bool ready_ = false;
    /// Whether the player has been ready since the last match. A start may cross their change of mind on its way.
    bool agreedToStart_ = false;
    HashCheck hashes_;
};

} // namespace deepwell::inline net
