name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        node: ["20", "latest"]
    steps:
      - uses: actions/checkout@v4
        with:
          # The two promises are checked against the released commits.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      # Ubuntu restricts the user namespaces that bubblewrap needs.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  # The apps' own tests assume a Unix shell, so this job does what a student does.
  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - name: Set up, and replay a script
        run: |
          npm start --silent < examples/scripts/duel.in.txt > printed.txt
          diff --strip-trailing-cr printed.txt examples/scripts/duel.out.txt
      - name: Grade solutions
        run: |
          npm start --silent -- check examples/monsters-java
          npm start --silent -- check examples/monsters-javascript
          npm start --silent -- verify examples/scores
      - name: Play a game
        run: printf 'a1\nb1\na2\nb2\na3\n' | npm run --silent play -- play tic-tac-toe --p2 human | grep 'Player 1 wins!'
      - name: Test the libraries
        run: npx --yes pnpm@10.34.10 --filter "./packages/*" --filter "!@games/grader" test
