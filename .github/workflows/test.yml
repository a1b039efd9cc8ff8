name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # The tests use Debian's Chromium, Firefox and WebKit.
    container:
      image: node:22-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The tests of the Python package install TensorFlow and JupyterLab with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
        env:
          # Firefox refuses to run as root in a home folder that another user owns, as the runner's is.
          HOME: /root
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore
