name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHON_VERSION: "3.12.10" # the last 3.12 that has builds for Windows and macOS

jobs:
  # A Linux bundle runs only where glibc is as new as where it was built, so the system is named, and is old.
  linux:
    name: ${{ matrix.script }} on Debian 12
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --privileged --init # the LAN tests make network namespaces
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        script: [check.py --pinned, release.py]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v4.2.2
      - run: python3 packaging/${{ matrix.script }}
      - if: matrix.script == 'release.py'
        uses: actions/upload-artifact@v4.6.2
        with:
          name: linux
          path: |
            dist/*.tar.gz
            dist/*.whl
          if-no-files-found: error

  tests:
    name: tests on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    steps:
      - uses: actions/checkout@v4.2.2
      - uses: actions/setup-python@v5.6.0
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      # The phone page's tests need Linux's browsers, and run there.
      - run: python packaging/check.py --pinned tests -- --ignore tests/web
        shell: bash

  packages:
    name: release on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v4.2.2
      - uses: actions/setup-python@v5.6.0
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - run: python packaging/release.py bundle
      - uses: actions/upload-artifact@v4.6.2
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.dmg
            dist/*.exe
            dist/*.zip
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, tests, packages]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v4.3.0
        with:
          merge-multiple: true
      - name: The tag is the packages' version
        run: test -f "yes-dark-lord-${TAG#v}-windows-setup.exe"
      - run: sha256sum -- yes* > SHA256SUMS.txt
      - run: gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
      - run: gh release upload "$TAG" --clobber -- *
