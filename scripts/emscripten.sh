# Setting up the browser build, for the commands that compile it or read it.

web=$root/build/web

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

configure_web() {
    need emscripten cmake ninja-build dpkg-dev libfmt-dev nlohmann-json3-dev libstb-dev fonts-inter fonts-jetbrains-mono
    [[ -d $web/imgui ]] || fetch_imgui
    # Debian's Emscripten looks for its JavaScript tools here, which a Node.js from elsewhere does not know.
    export NODE_PATH=/usr/share/nodejs
    (cd "$root" && emcmake cmake --preset web --log-level=WARNING) >/dev/null
}
