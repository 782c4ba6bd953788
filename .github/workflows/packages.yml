name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.package }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, package: wheel }
          # A Linux bundle runs only where glibc is as new as where it was built, so this one is old.
          - { os: ubuntu-22.04, package: bundle }
          - { os: windows-latest, package: bundle }
          - { os: macos-latest, package: bundle }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # As root the script installs system packages without asking.
      - if: runner.os == 'Linux'
        run: sudo env "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" "$(command -v python)" packaging/release.py ${{ matrix.package }}
      - if: runner.os != 'Linux'
        run: python packaging/release.py ${{ matrix.package }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.package }}-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.whl
            dist/*.zip
          if-no-files-found: error
