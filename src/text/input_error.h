#pragma once

#include <stdexcept>

namespace deepwell {

/// Something from outside (a file, a flag, pasted text) is wrong. The message names the source, place and cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file was written by a later version of the game, and must be left as it is.
class NewerVersionError : public InputError {
public:
    using InputError::InputError;
};

} // namespace deepwell
