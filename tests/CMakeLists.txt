find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(DEEPWELL_PROPERTY_CASES 100 CACHE STRING "How many random cases each property test tries")

# Makes the program NAME_tests of the sources in the folder NAME, which tests the library of that name.
function(deepwell_tests name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE .)
    target_compile_definitions(${name}_tests PRIVATE DEEPWELL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Optimising a test takes longer than running it.
    target_compile_options(${name}_tests PRIVATE -O0)
    target_link_libraries(${name}_tests PRIVATE deepwell_${name} deepwell_rules ${ARGN} GTest::gmock_main rapidcheck)
    # Beside bin, so that the tests find the assets the way the programs do.
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    add_dependencies(${name}_tests game_data)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES ENVIRONMENT "RC_PARAMS=seed=20261225 max_success=${DEEPWELL_PROPERTY_CASES}")
endfunction()

# Links all of a library against only those that it declares, so a call into any other folder fails the build.
file(CONFIGURE OUTPUT empty_main.cpp CONTENT "int main() { return 0; }\n")
# The release build alone does this, because the links are slow with a sanitizer.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
    set(linked_alone core text files rules replay bot storage net sockets config session ui view screens sdl cli)
endif()
foreach(name IN LISTS linked_alone)
    add_executable(${name}_links ${CMAKE_CURRENT_BINARY_DIR}/empty_main.cpp)
    target_link_libraries(${name}_links PRIVATE
        -Wl,--whole-archive $<TARGET_FILE:deepwell_${name}> -Wl,--no-whole-archive deepwell_${name})
    set_target_properties(${name}_links PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)
endforeach()

deepwell_tests(core)
deepwell_tests(files)
deepwell_tests(rules)
deepwell_tests(replay)
deepwell_tests(bot)
deepwell_tests(storage)
deepwell_tests(net)
deepwell_tests(config)
deepwell_tests(session)
deepwell_tests(screens)
deepwell_tests(sdl)
deepwell_tests(cli needs::json)

add_subdirectory(bench)
add_subdirectory(fuzz)
