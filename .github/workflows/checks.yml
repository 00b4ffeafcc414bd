name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    container:
      # Debian, since Ubuntu has no firefox-esr, with the oldest Node that the project supports.
      image: node:20.19.0-bookworm
      # Browsers need more shared memory than Docker's 64 MB, and leave processes to be reaped.
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # Firefox refuses to run as root in a home folder that belongs to somebody else.
      - run: HOME=/root .ci/run
