name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Node that the game supports, and the one that the guide recommends.
        node: [20, 24]
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers and proxies, some of which Ubuntu does not have.
    container: node:${{ matrix.node }}-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
