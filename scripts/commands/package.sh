# Make the .deb files and the tarball in build/packages/.
need "${build_packages[@]}" dpkg-dev file
build release tileprobe
rm -f "$root"/build/packages/*.{deb,tar.gz}
cpack --config "$root/build/release/CPackConfig.cmake" -B "$root/build/packages" >&2
rm -rf "$root/build/packages/_CPack_Packages"
ls "$root"/build/packages/*
