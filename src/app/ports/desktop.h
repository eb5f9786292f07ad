#pragma once

#include "app/ports/input.h"

#include <string>
#include <vector>

namespace deepwell {

/// The system around the game.
class Desktop {
public:
    virtual ~Desktop() = default;

    virtual void setTitle(const std::string& title) = 0;
    virtual void toggleFullScreen() = 0;
    /// What is printed on the key at this position, in the player's layout.
    [[nodiscard]] virtual std::string keyName(Key key) const = 0;
    /// Codes such as "zh", the most wanted first.
    [[nodiscard]] virtual std::vector<std::string> preferredLanguages() const = 0;
    /// Seconds since 1970, UTC.
    [[nodiscard]] virtual std::int64_t calendarTime() const = 0;
    [[nodiscard]] virtual std::string clipboard() const = 0;
    virtual void setClipboard(const std::string& text) = 0;
    /// A line on stderr.
    virtual void log(const std::string& message) = 0;
    /// The same, and a message box.
    virtual void alert(const std::string& message) = 0;
};

} // namespace deepwell
