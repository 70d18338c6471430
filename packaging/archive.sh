#!/usr/bin/env bash
# Makes the release archive for this system, or for $CARGO_BUILD_TARGET, and prints its path.
# On Windows it runs in Git Bash. On Linux it fails if the program would not run on $OLDEST_GLIBC.
set -euo pipefail
cd "$(dirname "$0")/.."

target=${CARGO_BUILD_TARGET:-$(rustc --print host-tuple)}
package=$(cargo pkgid)
version=${package##*[#@]}
case $target in
*-linux-*) system=linux ;;
*-windows-*) system=windows ;;
*-apple-darwin) system=macos ;;
*) echo "there is no archive for $target" >&2 && exit 2 ;;
esac

name=lodestone-$version-$system-${target%%-*}
built=${CARGO_TARGET_DIR:-target}/${CARGO_BUILD_TARGET:-}/release
folder=dist/$name
rm -rf "$folder" "$folder".*
mkdir -p "$folder"

cp LICENSE "$folder/LICENSE.txt"
cp assets/notices.txt "$folder/THIRD-PARTY-NOTICES.txt"
sed -e "s/@VERSION@/$version/" -e "/@START@/r packaging/$system/start.txt" -e /@START@/d \
    packaging/README.txt >"$folder/README.txt"

case $system in
linux)
    cargo build --locked --release
    glibc=$(objdump -T "$built/lodestone" | grep -o 'GLIBC_[0-9.]*' | cut -d _ -f 2 | sort -V | tail -n 1)
    if ! printf '%s\n' "$glibc" "${OLDEST_GLIBC:-$glibc}" | sort -VC; then
        echo "the program needs glibc $glibc, but must run on $OLDEST_GLIBC; build it on an older system" >&2
        exit 1
    fi
    sed -i "s/@GLIBC@/$glibc/" "$folder/README.txt"
    cp "$built/lodestone" assets/lodestone.desktop assets/lodestone.svg "$folder"
    archive=$folder.tar.xz
    tar -C dist --owner=0 --group=0 --numeric-owner -cJf "$archive" "$name"
    ;;
windows)
    # So that the player needs no Visual C++ runtime.
    [[ $target != *-msvc ]] || export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"
    cargo build --locked --release --features launcher
    mkdir "$folder/bin"
    cp "$built/lodestone.exe" "$folder/bin"
    cp "$built/lodestone-launcher.exe" "$folder/Play Lodestone.exe"
    archive=$folder.zip
    (cd dist && 7z a -mx=9 "$name.zip" "$name" >&2)
    ;;
macos)
    cargo build --locked --release
    contents=$folder/Lodestone.app/Contents
    mkdir -p "$contents/MacOS" "$contents/Resources"
    cp "$built/lodestone" "$contents/MacOS"
    cp packaging/macos/lodestone.icns "$contents/Resources"
    sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$contents/Info.plist"
    # With no signature at all, even this anonymous one, macOS calls a downloaded app damaged.
    codesign --force --sign - "$folder/Lodestone.app"
    archive=$folder.zip
    ditto -c -k --keepParent "$folder" "$archive"
    ;;
esac
rm -r "$folder"
echo "$archive"
