#include "storage/problem.h"

#include "text/input_error.h"
#include <fmt/format.h>

namespace deepwell {

Path setAsideAndReport(const Path& file, std::string_view damage, Problems& problems) {
    try {
        Path kept = setAside(file);
        problems.push_back({Problem::Kind::SetAside, fmt::format("{}; kept as {}", damage, utf8(kept.filename()))});
        return kept;
    } catch (const InputError& error) {
        problems.push_back({Problem::Kind::NotSaving, fmt::format("{}; {}", damage, error.what())});
        return {};
    }
}

} // namespace deepwell
