# Build the editor as one page, build/web/tileprobe.html; `web test` also tests it in Chromium.
# shellcheck source=scripts/emscripten.sh
source "$root/scripts/emscripten.sh"
playwright=playwright-core@1.56.1

# build_page TARGET...
build_page() {
    configure_web
    cmake --build "$web" --parallel "$cores" --target "$@" >&2 </dev/null
    say "wrote $web/tileprobe.html"
}

test_page() {
    need chromium
    need_npm "$web/npm" "$playwright"
    NODE_PATH=$web/npm/node_modules TILEPROBE_WEB_BUILD=$web node --test "$@" "$root/tests/web/page_test.js"
}

case ${1:-} in
'') build_page tileprobe ;;
test)
    build_page tileprobe golden_page
    test_page "${@:2}"
    ;;
*)
    say "usage: ./dev web [test]"
    exit 2
    ;;
esac
