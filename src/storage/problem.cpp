#include "storage/problem.h"

#include <fmt/format.h>

namespace deepwell {

Problem keptAside(std::string_view damage, const Path& kept) {
    return {Problem::Kind::SetAside, fmt::format("{}; kept as {}", damage, utf8(kept.filename()))};
}

} // namespace deepwell
