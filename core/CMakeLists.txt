add_library(tileprobe_core STATIC)
add_library(tileprobe::core ALIAS tileprobe_core)
tileprobe_target(tileprobe_core model trace algorithms analysis analysis/search picture io)
target_include_directories(tileprobe_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(tileprobe_core PUBLIC fmt::fmt Threads::Threads PRIVATE nlohmann_json::nlohmann_json)

file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/lessons/*.json")
tileprobe_embed(tileprobe_core lesson_files ${lessons})

tileprobe_target(tileprobe_core io/import)
if(TILEPROBE_IMPORT_AND_SCRIPTS)
    tileprobe_target(tileprobe_core io/import/tiled script)
    target_include_directories(tileprobe_core SYSTEM PRIVATE ${LUA_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR})
    target_link_libraries(tileprobe_core PRIVATE pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY} ${LUA_LIBRARIES})
else()
    tileprobe_target(tileprobe_core io/import/without)
endif()

# The registry names the algorithms without seeing them, so it must not share a file with any of them.
set_source_files_properties(algorithms/registry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# These files compile stb's codecs, whose names and macros should reach no other.
target_include_directories(tileprobe_core SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
set_source_files_properties(io/deflate.cpp io/png.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
