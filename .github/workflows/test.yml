name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call: # a release ships the packages that this builds and installs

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
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.27"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: go test -tags ci,no_emoji,migrated_fynedo,no_animations ./...
        env:
          RAPID_SEED: "1"

  package-linux-and-windows:
    runs-on: ubuntu-latest
    # A build needs the C library it was linked with, or a newer one, so this is Debian 12's.
    container: buildpack-deps:bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.27"
          cache: false
      - run: make dist
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-windows
          path: dist/pavise-*
          if-no-files-found: error
          overwrite: true

  package-macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.27"
          cache: false
      - if: github.ref_type != 'tag'
        run: make dist-macos
      - if: github.ref_type == 'tag'
        name: Build, and sign if there is a certificate
        run: |
          [ -z "$MACOS_CERTIFICATE" ] || assets/packaging/macos/keychain.sh
          make dist-macos
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          MACOS_SIGN_IDENTITY: ${{ secrets.MACOS_SIGN_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: dist/pavise-*
          if-no-files-found: error
          overwrite: true

  install:
    needs: [package-linux-and-windows, package-macos]
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: assets/packaging/verify/runner.sh
