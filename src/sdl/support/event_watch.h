#pragma once

#include <SDL.h>
#include <functional>
#include <utility>

namespace deepwell::inline sdl {

/// While it exists, SDL calls the function for each new event, on the thread that adds the event to the queue.
class EventWatch {
public:
    explicit EventWatch(std::function<void(const SDL_Event&)> see) : see_(std::move(see)) {
        SDL_AddEventWatch(pass, &see_);
    }
    EventWatch(const EventWatch&) = delete;
    EventWatch& operator=(const EventWatch&) = delete;
    ~EventWatch() { SDL_DelEventWatch(pass, &see_); }

private:
    static int pass(void* see, SDL_Event* event) {
        (*static_cast<std::function<void(const SDL_Event&)>*>(see))(*event);
        return 0;
    }

    std::function<void(const SDL_Event&)> see_;
};

} // namespace deepwell::inline sdl
