name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: bash .ci/run

  # These have no Chromium on PATH. They run what `make test` does, and the Chinese lessons.
  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, programs: .venv/bin }
          - { os: windows-latest, programs: .venv/Scripts }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m tools.install requirements-dev.txt
      - run: ${{ matrix.programs }}/pytest -n auto --ignore tests/browser --ignore tests/site
        shell: bash
