# Run the editor's tests against conda-forge's Dear ImGui 1.92; needs micromamba. ARGS go to ctest.
version=1.92.8
prefix=$root/build/imgui-prefix
need "${build_packages[@]}" "${test_packages[@]}" python3 nodejs

if ! grep -qs "IMGUI_VERSION  *\"$version\"" "$prefix/include/imgui.h"; then
    command -v micromamba >/dev/null || fail "micromamba is needed to fetch Dear ImGui $version"
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "imgui=$version" glfw >&2 </dev/null
fi

build imgui-latest tileprobe ui_tests window_tests
run_tests imgui-latest --label-regex '^(ui|window)_tests$' "$@"
