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
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2022 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v8
        with:
          name: portable
          path: target/portable
      - name: Unpack the page, which goes inside the server
        run: |
          python -m zipfile -e target/portable/draughts-site.zip target/site
          python -c 'import os; print("DRAUGHTS_SITE=" + os.path.abspath("target/site"))' >>"$GITHUB_ENV"
      - if: runner.os != 'Linux'
        run: .ci/archives
      # A program needs a C library as new as its builder's, so Linux builds in an old image.
      - if: runner.os == 'Linux'
        run: |
          docker run --rm --user "$(id -u):$(id -g)" --volume "$HOME:$HOME" --workdir "$PWD" \
            --env HOME --env TARGET --env TAG --env DRAUGHTS_SITE --env "PATH=$HOME/.cargo/bin:/usr/bin:/bin" \
            buildpack-deps:22.04 .ci/archives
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
      - uses: actions/upload-artifact@v7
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
      - uses: actions/checkout@v6
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out target/distrib
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup target add wasm32-unknown-unknown
      - run: draughts-web/build
      - run: cp LICENSE-* draughts-web/dist && cd draughts-web/dist && zip -qr ../../target/distrib/draughts-site.zip .
      - name: Pack the npm package, with its own README, and the elements' script
        run: |
          npm run prepare
          cp draughts-js/README.md README.md
          npm pack --ignore-scripts --pack-destination target/distrib
          cp draughts-js/dist/dama.js target/distrib
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- * | tee "$RUNNER_TEMP/SHA256SUMS" && mv "$RUNNER_TEMP/SHA256SUMS" .
      - uses: actions/upload-artifact@v7
        with:
          name: checksums
          path: SHA256SUMS
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes '' -- *
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
