# Build the program and start it; ARGS go to the program.
need "${build_packages[@]}"
build release tileprobe
exec "$root/build/release/tileprobe" "$@"
