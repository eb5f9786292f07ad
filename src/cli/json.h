#pragma once

#include <nlohmann/json.hpp>
#include <ostream>

namespace deepwell {

using Json = nlohmann::ordered_json;

inline void printJson(std::ostream& out, const Json& json) {
    // A file's name need not be valid UTF-8, and must not stop a report.
    out << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

} // namespace deepwell
