# shellcheck shell=bash
# Shared by the project's scripts: which packages each job needs, how to install them, and how to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build="$root/.build/release"

# Debian and Ubuntu package names. "a|b" takes the first that the system has or offers.
build_packages=(
    g++ cmake ninja-build libgl-dev nlohmann-json3-dev
    pkg-config libgif-dev libpng-dev libpugixml-dev libwebp-dev libzstd-dev zlib1g-dev
    qt6-base-dev 'qt6-svg-dev|libqt6svg6-dev' qt6-qpa-plugins fonts-dejavu-core
)
test_packages=(
    libgtest-dev python3 python3-dev python3-pygame
    tiled libbox2d-dev libsdl2-dev libsdl2-image-dev
    git make pkg-config dpkg-dev file desktop-file-utils man-db python3-pip python3-setuptools python3-wheel
)
# The benchmarks are no tests, but they are built to be linted.
lint_packages=(git clang-format clang-tidy shellcheck flake8 mypy python3 python3-typeshed libbenchmark-dev)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

is_offered() {
    [[ -n $(apt-cache madison "$1" 2>/dev/null) ]]
}

# Prints the first of "a|b" that passes the test.
first_that() {
    local test=$1 name
    for name in ${2//|/ }; do
        if "$test" "$name"; then
            echo "$name"
            return
        fi
    done
    return 1
}

as_root() {
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

# A new machine is often busy with its own updates. apt-get can wait for only some of its locks, so this tries again.
patient_apt_get() {
    local errors has_said=
    until { errors=$(as_root env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get "$@" 2>&1 >&3); } 3>&1; do
        if [[ $errors != *'Could not get lock'* ]]; then
            echo "$errors" >&2
            return 1
        fi
        [[ $has_said ]] || echo "Waiting for the package manager, which is busy. Ctrl+C gives up."
        has_said=yes
        sleep 2
    done
    [[ -z $errors ]] || echo "$errors" >&2
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. You need a C++20 compiler, CMake 3.22,"
        echo "Ninja and Qt 6.4 or newer (Widgets and SVG). In Debian's names, the whole list is:"
        echo "  ${*%%|*}"
        return
    fi
    local choice missing=() names=()
    for choice in "$@"; do
        first_that is_installed "$choice" >/dev/null || missing+=("$choice")
    done
    ((${#missing[@]})) || return 0
    echo "Installing what is missing: ${missing[*]%%|*}"
    patient_apt_get update -qq
    for choice in "${missing[@]}"; do
        names+=("$(first_that is_offered "$choice" || echo "${choice%%|*}")")
    done
    patient_apt_get install -y -qq --no-install-recommends "${names[@]}"
}

install_build_packages() { install_packages "${build_packages[@]}"; }
install_test_packages() { install_packages "${build_packages[@]}" "${test_packages[@]}"; }
install_lint_packages() { install_packages "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"; }

# Puts Emscripten on the path, from conda-forge if there is none, and installs the npm package's own tools.
install_javascript_tools() {
    local emscripten=$root/.build/engines/emscripten package=$root/core/javascript
    command -v npm >/dev/null || install_packages nodejs npm
    if ! command -v em++ >/dev/null; then
        if [[ ! -e $emscripten/complete ]]; then
            if ! command -v micromamba >/dev/null; then
                echo 'The npm package needs Emscripten 4 on the path, or micromamba to install it with.' >&2
                return 1
            fi
            echo 'Installing Emscripten, which takes 2 GB'
            rm -rf "$emscripten"
            micromamba create -q -y -p "$emscripten" -c conda-forge emscripten=4.0.9
            touch "$emscripten/complete"
        fi
        # It brings a Node of its own, which only it should use.
        mkdir -p "$emscripten/launcher"
        printf '%s\n' '#!/usr/bin/env bash' "PATH=${emscripten@Q}/bin:\$PATH exec em++ \"\$@\"" >"$emscripten/launcher/em++"
        chmod +x "$emscripten/launcher/em++"
        PATH=$emscripten/launcher:$PATH
    fi
    if [[ $package/package-lock.json -nt $package/node_modules/.package-lock.json ]]; then
        npm ci --prefix "$package" --ignore-scripts --loglevel=error
    fi
}

# under_wine PREFIX PROGRAM [ARGUMENT...]. Wine is kept from offering to download .NET and a browser.
under_wine() {
    WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8 wine "${@:2}"
}

# configure [CMAKE_OPTION...]
configure() {
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING "$@" >/dev/null
}

processor_count() {
    getconf _NPROCESSORS_ONLN
}

# build_targets [TARGET...]; all of them if none is named.
build_targets() {
    cmake --build "$build" --parallel "$(processor_count)" --target "${@:-all}"
}
