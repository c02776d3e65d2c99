# Run every test, the real-window ones under Xvfb; ARGS go to ctest.
need "${build_packages[@]}" "${test_packages[@]}" "${language_packages[@]}"
build release tileprobe tests
run_tests release "$@"
