# Take the README's picture of the editor again.
need "${build_packages[@]}" xvfb xauth
build release tileprobe
settings=$(mktemp -d)
trap 'rm -rf "$settings"' EXIT
mkdir "$settings/tileprobe"
echo '{"lesson_offered": true}' >"$settings/tileprobe/settings.json"
XDG_CONFIG_HOME=$settings with_screen "$root/build/release/tileprobe" \
    --window 1600x900 --screenshot "$root/docs/images/editor.png"
