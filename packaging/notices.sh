#!/bin/sh
# Writes assets/notices.txt from Cargo.lock. It needs `cargo install --locked cargo-about --features cli`.
set -eu
cd "$(dirname "$0")/.."
notices=$(mktemp)
trap 'rm "$notices"' EXIT

# Prints a font's notice: its title, its copyright line, its crate, and the licence's file in that.
# The crates' own metadata names neither the fonts nor their makers.
font() {
    folder=$(cargo metadata --locked --format-version 1 |
        jq -r --arg name "$3" '.packages[] | select(.name == $name) | .manifest_path')
    printf '\n--- %s\n\n%s\n\n' "$1" "$2"
    cat "$(dirname "$folder")/$4"
}

{
    echo "Lodestone contains these fonts and libraries, each under the licence shown."
    echo "They are those of the Cargo.lock whose checksum lines have this SHA-256:"
    grep '^checksum' Cargo.lock | sha256sum | cut -d ' ' -f 1
    printf '\n=== Fonts\n'
    font "Inter" "" damascene-fonts-inter fonts/LICENSE-Inter.txt
    printf '\n--- Phosphor Icons\n\n'
    sed 's/^Copyright.*/Copyright (c) 2020-2021 Phosphor Icons/' LICENSE
    font "Hack" "" epaint_default_fonts fonts/Hack-Regular.txt
    font "Ubuntu Light" "Copyright 2011 Canonical Ltd." epaint_default_fonts fonts/UFL.txt
    font "Noto Emoji" "Copyright 2013 Google Inc." epaint_default_fonts fonts/OFL.txt
    font "emoji-icon-font" "" epaint_default_fonts fonts/emoji-icon-font-mit-license.txt
    printf '\n=== Libraries\n'
    cargo about generate --locked --all-features --fail --config packaging/about.toml packaging/about.hbs
} >"$notices"
tr -d '\r\f' <"$notices" | cat -s >assets/notices.txt
