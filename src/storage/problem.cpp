#include "storage/problem.h"

#include "text/input_error.h"
#include <fmt/format.h>

namespace deepwell {

bool setAsideAndReport(const Path& file, std::string_view damage, Problems& problems) {
    try {
        problems.push_back(
            {Problem::Kind::SetAside, fmt::format("{}; kept as {}", damage, utf8(setAside(file).filename()))});
        return true;
    } catch (const InputError& error) {
        problems.push_back({Problem::Kind::NotSaving, fmt::format("{}; {}", damage, error.what())});
        return false;
    }
}

} // namespace deepwell
