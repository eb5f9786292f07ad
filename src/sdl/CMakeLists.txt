deepwell_library(sdl deepwell_app needs::sdl PRIVATE needs::cli11)
target_compile_definitions(deepwell_sdl PRIVATE DEEPWELL_VERSION="${PROJECT_VERSION}")

add_executable(deepwell main.cpp)
target_link_libraries(deepwell PRIVATE deepwell_sdl)
