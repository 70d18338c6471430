#!/bin/sh
# Installs the system packages that Lodestone lacks, then plays it or tests it.
set -eu
here=$(dirname "$0")

build="build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev"
run="libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 fonts-nanum"
tests="xvfb xdotool chromium ffmpeg libegl1 libegl-mesa0 libgl1-mesa-dri"

# Arguments are Debian's package names.
need() {
    [ "$(uname -s)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "If a build or a start fails, install this system's equivalents of: $*" >&2
        return 0
    fi
    missing=
    for package; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing with apt-get:$missing" >&2
    [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
    # One unreachable source fails an update, though the packages may come from another.
    $sudo apt-get update -qq || true
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >&2
}

if ! command -v cargo >/dev/null; then
    echo "Lodestone needs Rust 1.95 or later: see https://rustup.rs" >&2
    exit 2
fi

task=${1:-packages}
[ $# = 0 ] || shift
case $task in
packages)
    need $build $run
    ;;
play)
    need $build $run
    [ $# = 0 ] || set -- play "$@"
    exec cargo run --locked --manifest-path "$here/Cargo.toml" -- "$@"
    ;;
test)
    need $build $run $tests
    exec cargo test --locked --manifest-path "$here/Cargo.toml" "$@"
    ;;
*)
    echo "usage: $0 [play [PATH] | test [FILTER]]; with neither, it only installs packages" >&2
    exit 2
    ;;
esac
