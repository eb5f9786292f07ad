#pragma once

#include <memory>

namespace deepwell::inline sockets {

/// While this exists, Ctrl+C and SIGTERM don't end the program, so that it can say goodbye and save its match.
class StopSignals {
public:
    StopSignals();
    ~StopSignals();

    /// Whether one of the signals has come.
    bool raised();

private:
    struct Waiter;
    std::unique_ptr<Waiter> waiter_;
};

} // namespace deepwell::inline sockets
