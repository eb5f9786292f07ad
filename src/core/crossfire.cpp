#include "core/crossfire.h"

#include <numeric>

namespace deepwell {

void Crossfire::attack(int rows) {
    for (; rows > 0 && !waiting_.empty(); --rows) {
        takeOldestRow();
        ++counts_.cancelled;
    }
    if (rows > 0) {
        outgoing_.push_back(rows);
        counts_.sent += rows;
    }
}

int Crossfire::enterRow() {
    ++counts_.entered;
    return takeOldestRow();
}

int Crossfire::waiting() const {
    return std::accumulate(waiting_.begin(), waiting_.end(), 0,
                           [](int sum, Volley volley) { return sum + volley.rows; });
}

int Crossfire::takeOldestRow() {
    const int hole = waiting_.front().hole;
    if (--waiting_.front().rows == 0) {
        waiting_.erase(waiting_.begin());
    }
    return hole;
}

} // namespace deepwell
