name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false # tests compare files byte for byte
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install libegl1 libgl1 libxkbcommon0
      - run: python -m pip install --prefer-binary -e '.[test,lint]'
      - run: python -m pytest -n auto
      - if: runner.os == 'Linux' && matrix.python == '3.11'
        run: ruff check && ruff format --check && mypy && lint-imports

  bundle:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        system: [windows, linux, macos, macos-intel]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: >-
          sudo apt-get update && sudo apt-get install
          nsis wine wine64 gcc-mingw-w64-x86-64-win32 xvfb openbox xdotool
          libegl1 libgl1 libxkbcommon-x11-0
          libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
      - run: ./run bundle ${{ matrix.system }}
      - run: ./run bundle ${{ matrix.system }} --check
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/MarginLab-*
          if-no-files-found: error
