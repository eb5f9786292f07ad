#pragma once

#include "app/controls/bindings.h"
#include "app/ports/canvas.h"

#include <memory>

namespace deepwell {

/// The time between the frames of an animation.
constexpr Millis frameTime{16};

class Screen {
public:
    Screen() = default;
    // Menus hold callbacks that point into their screen, so a screen stays where it was made.
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void onKey(const KeyInput& input) = 0;
    virtual void onMouse(const MouseEvent& event) = 0;
    /// The player is away: the window lost focus, or the loop was held up.
    virtual void onInterrupt() {}
    /// Another screen is taking over, or the program is ending.
    virtual void onLeave() {}
    /// While text is typed, keys such as Mute are only letters.
    [[nodiscard]] virtual bool typing() const { return false; }
    /// While a game runs, nothing should wait for the disk.
    [[nodiscard]] virtual bool playing() const { return false; }
    /// Catches up with the context's clock.
    virtual void update() {}
    /// When `update` next has something to do.
    [[nodiscard]] virtual Millis nextDue() const { return never; }
    /// Draws over the background picture.
    virtual void draw(Canvas& canvas) const = 0;
};

/// Which screen is showing.
class Navigator {
public:
    /// The change waits for `settle`, since the screen that asks for it is still running.
    void show(std::unique_ptr<Screen> screen) { coming_ = std::move(screen); }
    void quit() { quitting_ = true; }

    void settle() {
        if (current_ && (coming_ || quitting_)) {
            current_->onLeave();
        }
        if (coming_) {
            current_ = std::move(coming_);
        }
    }
    [[nodiscard]] Screen& current() const { return *current_; }
    [[nodiscard]] bool quitting() const { return quitting_; }

private:
    std::unique_ptr<Screen> current_;
    std::unique_ptr<Screen> coming_;
    bool quitting_ = false;
};

} // namespace deepwell
