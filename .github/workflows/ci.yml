name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Test
        # The runner lacks the published schemas and lychee, so the tests that need them skip.
        env:
          CI: ""
        run: make node_modules test
      - name: Check links
        run: |
          make kubernetes
          bin/docgen check public --format github
