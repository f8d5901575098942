name: Release the command

on:
  push:
    tags: ['v*']
  # This builds and tries the command, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-22.04 }
          - { name: linux-arm64, runner: ubuntu-22.04-arm }
          - { name: macos-arm64, runner: macos-15 }
          - { name: macos-x86_64, runner: macos-15-intel }
          # So that it needs no Visual C++ runtime.
          - { name: windows-x86_64, runner: windows-2025, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: |
          rustup toolchain install 1.95.0 --profile minimal
          rustup default 1.95.0
      - run: cargo install --locked --path crates/floodline-cli --root built
        env:
          RUSTFLAGS: ${{ matrix.flags }}
      - name: Try it, with the runner's own compilers
        run: |
          test "$(printf '2 3\n1 2 9\n8 4 5\n' | built/bin/floodline solve ladder)" = 2
          programs=crates/floodline-cli/tests/programs
          printf '2 3\n101\n111\n' | built/bin/floodline watch "$programs/recorded/maze.c" | grep 'stage: grid'
          printf '2\n1 2 3\n4 5 6\nabc\ndef\n' | built/bin/floodline watch "$programs/recorded/Idioms.java" | grep 'stage: '
      - name: Pack it
        env:
          NAME: floodline-${{ matrix.name }}
        run: |
          cp LICENSE built/bin
          cd built/bin
          if [ "$RUNNER_OS" = Windows ]; then 7z a "../../$NAME.zip" ./*; else tar -czf "../../$NAME.tar.gz" ./*; fi
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.name }}
          path: floodline-${{ matrix.name }}.*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: |
          sha256sum floodline-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" floodline-* SHA256SUMS --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
