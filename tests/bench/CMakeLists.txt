find_package(benchmark QUIET)
if(NOT TARGET benchmark::benchmark)
    message(STATUS "Google Benchmark is missing, so the benchmarks cannot be built")
    return()
endif()

add_executable(tileprobe_bench ../allocation/counter.cpp)
tileprobe_target(tileprobe_bench .)
target_link_libraries(tileprobe_bench PRIVATE tileprobe::io benchmark::benchmark)
