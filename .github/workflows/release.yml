# Builds the downloads. For a tag, it puts them in a draft release; run by hand, it only keeps them as artifacts.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    needs: portable
    strategy:
      fail-fast: false
      matrix:
        # The Linux runners are the oldest, since a program needs a C library as new as its builder's.
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-22.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-22.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2022 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: portable
          path: target/portable
      - name: Unpack the page, which goes inside the server
        run: |
          python -m zipfile -e target/portable/draughts-site.zip target/site
          python -c 'import os; print("DRAUGHTS_SITE=" + os.path.abspath("target/site"))' >>"$GITHUB_ENV"
      - run: cargo install --locked cargo-dist@0.34.0
      # It refuses a tag that is not the packages' version.
      - run: dist build --artifacts=local --target="$TARGET" ${TAG:+--tag="$TAG"}
      - name: The command counts the published number of positions
        run: '[[ $("target/$TARGET/dist/draughts" perft 9) == *3860875* ]]'
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out target/distrib
      - name: The wheel installs and plays
        run: |
          python -m pip install target/distrib/*.whl
          python -c 'import italian_draughts as dama; assert dama.Engine().choose(dama.Game(), depth=4)'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          if-no-files-found: error
          path: |
            target/distrib/*.tar.xz
            target/distrib/*.zip
            target/distrib/*.whl

  portable:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out target/distrib
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup target add wasm32-unknown-unknown
      - run: draughts-web/build
      - run: cp LICENSE-* draughts-web/dist && cd draughts-web/dist && zip -qr ../../target/distrib/draughts-site.zip .
      - uses: actions/upload-artifact@v4
        with:
          name: portable
          if-no-files-found: error
          path: target/distrib/*

  gather:
    needs: [native, portable]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- * | tee "$RUNNER_TEMP/SHA256SUMS" && mv "$RUNNER_TEMP/SHA256SUMS" .
      - uses: actions/upload-artifact@v4
        with:
          name: checksums
          path: SHA256SUMS
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes '' -- *
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
