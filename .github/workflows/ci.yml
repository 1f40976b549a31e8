name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      # Makes the Electron smoke test fail where it would otherwise be skipped.
      SKRULL_REQUIRE_ELECTRON: "1"
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm run build
      - name: Fetch Electron
        run: node node_modules/electron/install.js
      - name: Test on a virtual display, with Electron's sandbox helper enabled
        if: runner.os == 'Linux'
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' npm test
      - run: npm run test:screens
        if: runner.os == 'Linux'
      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - run: npm run package
        env:
          # Apple processors run nothing unsigned. The signature is ad hoc, so a pull request gets no secret.
          CSC_FOR_PULL_REQUEST: "true"
      - uses: actions/upload-artifact@v6
        with:
          name: skrull-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage

  other-nodes:
    strategy:
      fail-fast: false
      matrix:
        node: [20.19.0, latest]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
