# Try the tarball in a fresh root of each Debian RELEASE, by default 12 and 13; needs root or sudo.
need "${build_packages[@]}" "${test_packages[@]}" debootstrap
"$root/dev" package >/dev/null

work=$(mktemp -d)
trap 'as_root rm -rf --one-file-system "$work"' EXIT

# inside COMMAND...: runs it in the fresh root, where the loader needs /proc to find the program's own folder.
inside() {
    as_root unshare --mount --pid --fork --mount-proc="$system/proc" \
        chroot "$system" env DEBIAN_FRONTEND=noninteractive "$@" </dev/null
}

(($#)) || set -- bookworm trixie
program=/opt/bin/tileprobe
for release in "$@"; do
    system=$work/$release
    say "$release: the subcommands, with nothing installed"
    as_root debootstrap --variant=minbase "$release" "$system" >/dev/null
    as_root tar -xzf "$root"/build/packages/*.tar.gz -C "$system/opt" --strip-components=1
    inside "$program" check lesson:too-fast -a swept >/dev/null
    inside "$program" trace lesson:1 -a /opt/share/doc/tileprobe/examples/scripts/remainder.lua >/dev/null
    [[ $(inside "$program" 2>&1) == *"the packages libglfw3 and libgl1"* ]] || fail "the editor does not say what it lacks"

    say "$release: the editor, with OpenGL and X11"
    inside apt-get install -y -qq --no-install-recommends libgl1 libgl1-mesa-dri xvfb xauth >/dev/null
    # Xvfb does not tell process 1 that it is ready, so xvfb-run must have a parent.
    inside timeout 120 xvfb-run --auto-servernum "$program" lesson:too-fast --window 640x400 --screenshot /shot.png
    [[ -s $system/shot.png ]] || fail "the editor saved no screenshot"
done
say "the tarball works"
