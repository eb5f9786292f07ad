# Cross-compiles for 64-bit Windows against the libraries that build-libraries.sh leaves in the user's cache.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

# The win32 flavour of MinGW's GCC 12 has no std::thread or std::mutex.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(DEEPWELL_WINDOWS_PREFIX "$ENV{XDG_CACHE_HOME}/deepwell/windows")
else()
    set(DEEPWELL_WINDOWS_PREFIX "$ENV{HOME}/.cache/deepwell/windows")
endif()

set(CMAKE_FIND_ROOT_PATH "${DEEPWELL_WINDOWS_PREFIX}" /usr/x86_64-w64-mingw32)
set(CMAKE_PREFIX_PATH "${DEEPWELL_WINDOWS_PREFIX}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
