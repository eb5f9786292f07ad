#pragma once

#include "files/folders.h"

#include <sys/resource.h>

namespace deepwell {

/// While it lives, no file of this process can grow past that size.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        surviveFileSizeLimit();
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit full{bytes, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

} // namespace deepwell
