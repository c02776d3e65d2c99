# Build build/release/tileprobe.
need "${build_packages[@]}"
build release tileprobe
