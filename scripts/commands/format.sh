# Format all code in place.
need clang-format
cd "$root"
cpp_files | xargs -0 clang-format -i
