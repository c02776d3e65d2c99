# Check all code with clang-format and clang-tidy.
need "${build_packages[@]}" "${test_packages[@]}" clang-format clang-tidy emscripten
cd "$root"
cpp_files | xargs -0 clang-format --dry-run --Werror

# The lint preset groups the sources into unity files, so that the library headers are read a few times
# instead of once for each source.
configure lint
cmake --build build/lint --target generated_headers >&2
run-clang-tidy -p build/lint -j "$cores" -quiet -extra-arg=-Wno-unknown-warning-option \
    -config "$(grep -v '^#' .clang-tidy)" '^(?!.*/generated/).*\.c(pp|xx)$' >&2
say "lint passed"
