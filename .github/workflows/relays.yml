name: Relays

on:
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  relays:
    runs-on: ubuntu-24.04
    container:
      # Debian, which has a package for each relay and for Chromium.
      image: node:20.19.0-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: |
          apt-get update
          apt-get install --yes --no-install-recommends chromium mosquitto nats-server nginx
        env:
          DEBIAN_FRONTEND: noninteractive
      - run: npm run test:relays
