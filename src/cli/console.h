#pragma once

#include "files/disk.h"

#include <cstdint>
#include <ostream>
#include <string>

namespace deepwell::inline cli {

/// All that a command may touch, so that a test can stand in for the terminal.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
    Path installFolder;
    /// Where the player's files are, unless --data-dir says otherwise.
    Path playerFolder;
    /// Seconds since 1970, UTC.
    std::int64_t calendarTime = 0;
    /// Whether `errors` is a terminal, on which a line of progress can be written over.
    bool interactive = false;

    /// Writes a line to `errors`, after the program's name.
    void printError(const std::string& message) const { errors << "deepwell-cli: " << message << '\n'; }
};

enum class ExitStatus : std::uint8_t { Success = 0, CheckFailed = 1, BadInput = 2 };

} // namespace deepwell::inline cli
