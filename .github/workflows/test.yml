name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal -c clippy -c rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked
      - if: runner.os != 'Linux'
        run: cargo clippy --locked --all-targets --all-features -- -D warnings
