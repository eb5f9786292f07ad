# The folders of src name only these, so that each platform can supply a library in its own way.
function(deepwell_dependency name)
    add_library(needs::${name} INTERFACE IMPORTED)
    target_link_libraries(needs::${name} INTERFACE ${ARGN})
endfunction()

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/DependenciesWindows.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/DependenciesLinux.cmake)
endif()
