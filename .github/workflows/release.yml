name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
        include:
          # A program needs a C library as new as the one it was built with. This image has glibc 2.35.
          - os: ubuntu-24.04
            container: buildpack-deps:jammy
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: ./setup.sh
      - run: packaging/archive.sh
        env:
          OLDEST_GLIBC: "2.35"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
