#pragma once

#include "screens/context.h"
#include "screens/controls.h"
#include "screens/parts/maintenance_notices.h"

#include <vector>

namespace deepwell::inline screens {

/// The whole game without its platform: timed events go in, and pictures and sounds come out.
/// Its clock starts at 0.
class App {
public:
    /// Throws InputError if an asset is missing or broken.
    App(Launch launch, const Ports& ports);

    /// Runs all that was due up to `now`.
    void update(Millis now);
    /// Runs only network play, for when the system keeps the main loop from running.
    void updateRoom(Millis now) const;
    /// Applies an event at the time of the last update.
    void handle(const InputEvent& event);
    /// Updates to `now`, and applies the events that have come since the last update. Nobody knows how long they
    /// have waited, so a key that they release is released before any of its repeats can run.
    void advance(Millis now, const std::vector<InputEvent>& waiting);
    void draw(Canvas& canvas) const;

    /// Returns when `update` next has something to do. The picture stays as it is until then, unless an event comes.
    [[nodiscard]] Millis nextDue() const;
    [[nodiscard]] bool done() const { return done_; }
    /// Whether a running game is taking input, so that every millisecond of delay counts.
    [[nodiscard]] bool inPlay() const { return screen().playing() && screen().running(); }
    [[nodiscard]] const Path& playerFolder() const { return context_.playerFolder; }

private:
    void on(const KeyEvent& event);
    void on(const AxesEvent& event);
    void on(const PadEvent& event);
    void on(const UnmappedPad& event);
    void on(const BadPadMappings& event);
    void on(const MouseEvent& event);
    void on(const TextEvent& event) { screen().onText(event); }
    void on(const FileDropped& event);
    void on(const ViewportChanged& event) { context_.viewport = event.viewport; }
    void on(FocusLost);
    void on(FocusGained) { context_.focused = true; }
    void on(CloseRequested);
    bool runGlobalCommand(Command command);
    void changeVolume(int step);
    void settle();
    void finishQuitting();
    [[nodiscard]] bool quitting() const { return context_.navigator.quitting(); }
    void updateDesktop();
    void offerBackup();
    void reportProblems();
    [[nodiscard]] Screen& screen() const { return context_.navigator.current(); }

    Context context_;
    Controls controls_{context_.settings};
    /// A slider that is being dragged is saved when it is let go.
    bool mouseDown_ = false;
    Millis doubleClickEnds_{};
    /// Until this time the mouse pointer shows even over a running game.
    Millis pointerHides_{};
    /// After the player has quit, the window stays for as long as games are waiting for a repair.
    bool done_ = false;
    Problems reported_;
    MaintenanceNotices maintenanceNotices_{context_.games.maintenance(), context_.strings, context_.notices,
                                           context_.desktop};
};

} // namespace deepwell::inline screens
