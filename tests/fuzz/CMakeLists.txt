# The targets are compiled with the tests too, so that they keep up with the readers.
add_library(fuzz_targets OBJECT)
tileprobe_target(fuzz_targets .)
target_link_libraries(fuzz_targets PUBLIC tileprobe::io)
add_dependencies(tests fuzz_targets)

if(TILEPROBE_FUZZ)
    add_executable(tileprobe_fuzz)
    target_link_libraries(tileprobe_fuzz PRIVATE fuzz_targets)
    target_link_options(tileprobe_fuzz PRIVATE -fsanitize=fuzzer)
endif()
