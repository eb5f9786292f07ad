option(DEEPWELL_WERROR "Treat the warnings of GCC 12 as errors" OFF)

add_library(deepwell_options INTERFACE)
target_include_directories(deepwell_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(deepwell_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers
    # GCC 12 reports overlaps that cannot happen inside std::string's operator+.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Only for the compiler that builds the releases: the new warnings of another must not keep a player from the game.
if(DEEPWELL_WERROR AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    target_compile_options(deepwell_options INTERFACE -Werror)
endif()

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    unset(CMAKE_CXX_COMPILER_LAUNCHER CACHE)
endif()

# Makes the library deepwell_NAME of every source below the calling folder but main.cpp.
# The further arguments go to target_link_libraries.
function(deepwell_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(sources)
        add_library(deepwell_${name} STATIC ${sources})
        target_link_libraries(deepwell_${name} PUBLIC deepwell_options ${ARGN})
    else()
        add_library(deepwell_${name} INTERFACE)
        target_link_libraries(deepwell_${name} INTERFACE deepwell_options ${ARGN})
    endif()
endfunction()

# Gives a library the header NAME.inc, which holds a text file of the project as one string literal.
function(deepwell_embed library name file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
    file(READ ${PROJECT_SOURCE_DIR}/${file} text)
    file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    target_include_directories(deepwell_${library} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
