#!/bin/sh
# Draws the icons for Windows and macOS from assets/lodestone.svg.
# It needs Debian's librsvg2-bin, icoutils and icnsutils.
set -eu
cd "$(dirname "$0")"
pictures=$(mktemp -d)
trap 'rm -r "$pictures"' EXIT

for side in 16 32 48 128 256 512; do
    rsvg-convert -w $side -h $side ../assets/lodestone.svg -o "$pictures/$side.png"
done
icotool -c -o windows/lodestone.ico "$pictures"/??.png --raw "$pictures/256.png"
png2icns macos/lodestone.icns "$pictures"/*.png
