#pragma once

// Daily games go by the UTC date, so that everyone has the same one at the same time.

#include <chrono>
#include <cstdint>
#include <fmt/format.h>
#include <string>

namespace deepwell::inline rules {

using Date = std::chrono::sys_days;

/// The date at a time in seconds since 1970.
constexpr Date dateAt(std::int64_t calendarTime) {
    return std::chrono::floor<std::chrono::days>(std::chrono::sys_seconds(std::chrono::seconds(calendarTime)));
}

/// The date as a number like 20261225, which is how files store it.
constexpr int dayNumberOf(std::chrono::year_month_day date) {
    return static_cast<int>(date.year()) * 10000 +
           static_cast<int>(static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day()));
}

/// Turns a number like 20261225 back into a date. The result is not `ok()` if there is no such date.
constexpr std::chrono::year_month_day dateOf(int dayNumber) {
    return std::chrono::year(dayNumber / 10000) / (dayNumber / 100 % 100) / (dayNumber % 100);
}

/// Returns the day of the week, from 0 for Monday to 6 for Sunday.
constexpr int weekdayOf(Date date) {
    return static_cast<int>(std::chrono::weekday(date).iso_encoding()) - 1;
}

/// Spells a day number as text such as "2026-12-25".
inline std::string dayText(int dayNumber) {
    return fmt::format("{:04}-{:02}-{:02}", dayNumber / 10000, dayNumber / 100 % 100, dayNumber % 100);
}

} // namespace deepwell::inline rules
