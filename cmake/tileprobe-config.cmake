include(CMakeFindDependencyMacro)
find_dependency(Threads)
if(NOT TARGET fmt::fmt)
    find_dependency(fmt)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/tileprobe-targets.cmake")
