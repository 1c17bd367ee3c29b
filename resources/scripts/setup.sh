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
    libgtest-dev libbenchmark-dev python3 python3-pygame
    tiled libbox2d-dev libsdl2-dev libsdl2-image-dev
    git make pkg-config dpkg-dev file desktop-file-utils man-db python3-pip python3-setuptools python3-wheel
)
lint_packages=(git clang-format clang-tidy shellcheck flake8 mypy python3)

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
    as_root apt-get update -qq
    for choice in "${missing[@]}"; do
        names+=("$(first_that is_offered "$choice" || echo "${choice%%|*}")")
    done
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}"
}

install_build_packages() { install_packages "${build_packages[@]}"; }
install_test_packages() { install_packages "${build_packages[@]}" "${test_packages[@]}"; }
install_lint_packages() { install_packages "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"; }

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
