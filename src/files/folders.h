#pragma once

#include "files/disk.h"

namespace deepwell {

/// Makes a write past the user's limit on file size fail as one to a full disk does, instead of ending the program.
void surviveFileSizeLimit();

/// The folder that holds `assets` and `music`: the program's own on Windows, `../share/deepwell` from it elsewhere.
Path installFolder();

/// The system's place for this user's settings and games. Empty if the system names none.
Path defaultPlayerFolder();

} // namespace deepwell
