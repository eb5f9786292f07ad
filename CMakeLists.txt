cmake_minimum_required(VERSION 3.22)
project(Deepwell VERSION 1.1.0 DESCRIPTION "A retro falling-block game" LANGUAGES CXX)
set(DEEPWELL_RELEASE_DATE 2026-12-31)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(DEEPWELL_TESTS "Build the tests" ON)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/GameData.cmake)

add_subdirectory(src)
add_subdirectory(packaging)
add_subdirectory(tools)

if(DEEPWELL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
