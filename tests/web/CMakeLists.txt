add_executable(golden_page ../support/golden.cpp)
tileprobe_target(golden_page .)
target_link_libraries(golden_page PRIVATE tileprobe::core)
