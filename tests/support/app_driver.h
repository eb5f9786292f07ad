#pragma once

#include "replay/replay_file.h"
#include "screens/app.h"
#include "session/countdown.h"
#include "support/fake_network.h"
#include "support/fake_ports.h"
#include "support/games.h"
#include "support/scratch_folder.h"
#include "view/well_layout.h"

#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace deepwell {

/// Drives the whole app with no window, and sees only what a player would.
class AppDriver : public testing::Test {
protected:
    void open() {
        app.reset();
        app.emplace(launch, Ports{speaker, desktop, *pictures, screenshots, network});
        now = {};
        app->handle(ViewportChanged{viewport});
    }

    /// Starts a game of a ruleset file with this text.
    void openRules(const std::string& text) {
        launch.mode = defaultMode();
        launch.ruleset = Catalogue(installFolder()).load(utf8(folder.write("mine.toml", text)));
        open();
    }

    void openGame(const std::string& rules, const std::string& mode) {
        launch.mode = modeCalled(mode);
        launch.ruleset = Catalogue(installFolder()).load(rules);
        open();
    }

    void openClassic() {
        open();
        hit(Key::Enter);
    }

    /// Wakes the app whenever it asks, as the real loop does.
    void pass(Millis time) {
        for (const Millis end = now + time; now < end;) {
            now = std::clamp(app->nextDue(), now + 1ms, end);
            app->update(now);
            if (meanwhile) {
                meanwhile();
            }
        }
    }

    void down(Key key) { app->handle(KeyEvent{key, Edge::Press, onPad(key) ? pad : keyboard}); }
    void up(Key key) { app->handle(KeyEvent{key, Edge::Release, onPad(key) ? pad : keyboard}); }

    void type(const std::vector<Key>& keys) {
        for (const Key key : keys) {
            hit(key);
        }
    }

    void clickThrough(const std::vector<std::string>& labels) {
        for (const std::string& label : labels) {
            click(label);
        }
    }
    void hit(Key key, int times = 1) {
        for (; times > 0; --times) {
            down(key);
            up(key);
        }
    }

    void chord(Key key) {
        down(Key::LeftCtrl);
        hit(key);
        up(Key::LeftCtrl);
    }

    void click(const std::string& label) {
        const FakeCanvas canvas = look();
        ASSERT_THAT(canvas.lines, Contains(label));
        clickAt(canvas.places.at(label) + Point{2, 2});
    }

    void clickAt(Point at) {
        app->handle(MouseEvent{MouseEvent::Kind::Press, at});
        app->handle(MouseEvent{MouseEvent::Kind::Release, at});
    }

    /// For what another thread has to bring about.
    void passUntil(const std::function<bool()>& done) {
        for (int waits = 0; waits < 60'000 && !done(); ++waits) {
            std::this_thread::sleep_for(1ms);
            pass(32ms);
        }
        ASSERT_TRUE(done());
    }

    void openReplay(const Recording& recording) {
        launch.replay = folder.write("a.dwr", encodeReplay(recording.replay()));
        open();
    }

    /// Waits out the count of three that follows a pause.
    void passCount() { pass(countdownLength); }

    void lose() {
        for (int drops = 0; drops < 300 && !shows("Enter to play again"); ++drops) {
            hit(Key::Space);
            pass(20ms);
        }
        ASSERT_TRUE(shows("Enter to play again"));
    }

    [[nodiscard]] FakeCanvas look() const {
        FakeCanvas canvas;
        canvas.shown = viewport;
        app->draw(canvas);
        return canvas;
    }

    [[nodiscard]] bool shows(const std::string& line) const { return look().places.contains(line); }

    /// All that is written on the screen, with wrapped lines joined again.
    [[nodiscard]] std::string allText() const {
        std::string text;
        for (const std::string& line : look().lines) {
            text += line + " ";
        }
        return text;
    }

    [[nodiscard]] std::vector<Point> tilesInWell() const {
        std::vector<Point> tiles;
        for (const auto& [area, colour] : look().tiles) {
            if (shaft.contains({area.x, area.y})) {
                tiles.push_back({area.x, area.y});
            }
        }
        return tiles;
    }

    /// The falling piece is drawn last.
    [[nodiscard]] int pieceColumn() const { return (tilesInWell().back().x - shaft.x) / tileSize; }

    ScratchFolder folder;
    Launch launch{.installFolder = installFolder(), .playerFolder = folder.path(), .seed = 3};
    FakeSpeaker speaker;
    FakeDesktop desktop;
    FakeSkinImages skinImages;
    FakeScreenshots screenshots;
    FakeLan lan;
    FakeNetwork network{lan, 1};
    SkinImages* pictures = &skinImages;
    /// The gamepad that buttons are pressed on.
    int pad = 1;
    /// It takes effect when the app is opened.
    Rect viewport = safeArea;
    /// `pass` calls this after each update, for what happens outside the app.
    std::function<void()> meanwhile;
    std::optional<App> app;
    Millis now{};
};

} // namespace deepwell
