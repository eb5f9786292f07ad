name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The compilers, linters and Wine that the project is tested with.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/deepwell
          key: windows-libraries-${{ hashFiles('packaging/windows/*.sh', 'packaging/windows/toolchain.cmake') }}
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: Deepwell-windows-installer
          path: dist/Deepwell-*-setup.exe
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: Deepwell-debian-package
          path: dist/*.deb
          if-no-files-found: error
