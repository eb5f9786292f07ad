#include "sockets/stop_signals.h"

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>

namespace deepwell::inline sockets {

struct StopSignals::Waiter {
    asio::io_context io;
    asio::signal_set signals{io, SIGINT, SIGTERM};
    bool raised = false;
};

StopSignals::StopSignals() : waiter_(std::make_unique<Waiter>()) {
    waiter_->signals.async_wait([this](asio::error_code, int) { waiter_->raised = true; });
}

StopSignals::~StopSignals() = default;

bool StopSignals::raised() {
    waiter_->io.poll();
    return waiter_->raised;
}

} // namespace deepwell::inline sockets
