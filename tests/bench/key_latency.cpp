// Prints the milliseconds from a key press to a changed pixel, one line for each press.
// It taps Left and Right alternately, and watches a part of the screen that holds the falling piece.

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <chrono>
#include <exception>
#include <iostream>
#include <memory>
#include <random>
#include <span>
#include <stdexcept>
#include <string>
#include <thread>

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// Shorter than auto-repeat's delay and far shorter than a fall step, so neither passes for the answer to a key.
constexpr auto patience = 100ms;
constexpr auto pollInterval = 100us;

struct Area {
    int x;
    int y;
    unsigned width;
    unsigned height;
};

class Desktop {
public:
    Desktop() {
        if (!display_) {
            throw std::runtime_error("cannot open the X display");
        }
    }

    [[nodiscard]] std::string pixels(const Area& area) const {
        XImage* image = XGetImage(display_.get(), XDefaultRootWindow(display_.get()), area.x, area.y, area.width,
                                  area.height, XAllPlanes(), ZPixmap);
        if (image == nullptr) {
            throw std::runtime_error("cannot read the screen");
        }
        std::string bytes(image->data, static_cast<std::size_t>(image->bytes_per_line) * area.height);
        XDestroyImage(image);
        return bytes;
    }

    void setKey(KeySym key, bool down) const {
        XTestFakeKeyEvent(display_.get(), XKeysymToKeycode(display_.get(), key), down ? True : False, CurrentTime);
        XFlush(display_.get());
    }

private:
    std::unique_ptr<Display, decltype(&XCloseDisplay)> display_{XOpenDisplay(nullptr), XCloseDisplay};
};

// An animation in the area would be mistaken for an instant answer.
std::string pixelsAtRest(const Desktop& desktop, const Area& area, Clock::duration rest) {
    constexpr int attempts = 50;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        std::string pixels = desktop.pixels(area);
        std::this_thread::sleep_for(rest);
        if (desktop.pixels(area) == pixels) {
            return pixels;
        }
    }
    throw std::runtime_error("the area never stops changing");
}

Clock::duration timeKey(const Desktop& desktop, KeySym key, const Area& area, const std::string& before) {
    const auto pressed = Clock::now();
    desktop.setKey(key, true);
    bool changed = false;
    while (!changed && Clock::now() - pressed < patience) {
        std::this_thread::sleep_for(pollInterval);
        changed = desktop.pixels(area) != before;
    }
    const auto latency = Clock::now() - pressed;
    desktop.setKey(key, false);
    if (!changed) {
        throw std::runtime_error("a key press changed nothing in the area");
    }
    return latency;
}

void measure(const Area& area, int presses) {
    const Desktop desktop;
    // Uneven rests keep the presses from falling into step with a frame clock.
    std::minstd_rand random(std::random_device{}());
    std::uniform_int_distribution<int> restMicroseconds(30'000, 60'000);
    for (int press = 0; press < presses; ++press) {
        const std::string before = pixelsAtRest(desktop, area, std::chrono::microseconds(restMicroseconds(random)));
        const auto latency = timeKey(desktop, press % 2 == 0 ? XK_Left : XK_Right, area, before);
        std::cout << std::chrono::duration<double, std::milli>(latency).count() << '\n';
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (arguments.size() != 6) {
        std::cerr << "usage: key_latency X Y WIDTH HEIGHT PRESSES\n";
        return 2;
    }
    try {
        const auto number = [&](std::size_t index) { return std::stoi(arguments[index]); };
        measure({number(1), number(2), static_cast<unsigned>(number(3)), static_cast<unsigned>(number(4))}, number(5));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "key_latency: " << error.what() << '\n';
        return 1;
    }
}
