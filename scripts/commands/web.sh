# Build the editor as one page, build/web/tileprobe.html; `web test` also tests it in Chromium.
web=$root/build/web
playwright=playwright-core@1.56.1

# Unpacks the source of the system's Dear ImGui package. The list of source packages is kept in the build
# folder, so that the system's own lists stay as they are.
fetch_imgui() {
    local apt=$web/apt
    rm -rf "$apt" "$web/imgui"
    mkdir -p "$apt/lists/partial" "$apt/sources"
    local list
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
        [[ ! -f $list ]] || sed -e '/^deb-src /d' -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$list" \
            >"$apt/sources/$(basename "$list")"
    done
    local options=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/sources"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt")
    say "fetching the source of Dear ImGui"
    apt-get "${options[@]}" update >&2 </dev/null
    (cd "$apt" && apt-get "${options[@]}" source --download-only imgui >&2 </dev/null)
    dpkg-source --no-copy --extract "$apt"/imgui_*.dsc "$apt/imgui" >/dev/null
    mv "$apt/imgui" "$web/imgui"
    rm -rf "$apt"
}

# build_page TARGET...
build_page() {
    need emscripten cmake ninja-build dpkg-dev libfmt-dev nlohmann-json3-dev libstb-dev fonts-inter fonts-jetbrains-mono
    [[ -d $web/imgui ]] || fetch_imgui
    # Debian's Emscripten looks for its JavaScript tools here, which a Node.js from elsewhere does not know.
    export NODE_PATH=/usr/share/nodejs
    (cd "$root" && emcmake cmake --preset web --log-level=WARNING) >/dev/null
    cmake --build "$web" --parallel "$cores" --target "$@" >&2 </dev/null
    say "wrote $web/tileprobe.html"
}

test_page() {
    need chromium
    command -v npm >/dev/null || need npm
    npm ls --prefix "$web/npm" "$playwright" >/dev/null 2>&1 ||
        npm install --prefix "$web/npm" --no-audit --no-fund --ignore-scripts --save-exact "$playwright" >&2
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
