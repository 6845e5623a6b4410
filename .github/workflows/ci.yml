name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # The oldest release that the project supports.
          node-version: '20.19'
          cache: npm
      # The lock file is npm 11's, and Node 20 comes with npm 10.
      - run: npm install --global npm@11
      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb libgtk-3-0t64 libnss3 libasound2t64 libgbm1 \
            fonts-dejavu-core tiled zip fakeroot xdotool
          # Chromium's sandbox needs user namespaces.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Lint, format, types, tests and packaging tests
        run: .ci/run
        env:
          CI_MINUTES: 40
      - run: npm run dist
      - name: Check the macOS app's signature and document types
        if: runner.os == 'macOS'
        run: |
          codesign --verify --deep --strict out/Undercroft-darwin-*/Undercroft.app
          plutil -extract CFBundleDocumentTypes json -o - \
            out/Undercroft-darwin-*/Undercroft.app/Contents/Info.plist
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            out/make/
            out/installers/Undercroft-*
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results/
