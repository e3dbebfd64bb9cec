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
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Build the Pulumi CLI
        run: |
          make bin/pulumi
          echo "$PWD/bin" >> "$GITHUB_PATH"
      # The runner lacks the published schemas and lychee. Without CI, the tests that need them skip.
      - name: Test
        run: env -u CI make node_modules test
      - name: Check links
        run: |
          make kubernetes
          bin/docgen check public --format github

  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: golangci/golangci-lint-action@v9
        with:
          version: v2.12.2
          install-only: true
      - run: make lint

  conformance:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
          cache-dependency-path: "**/go.sum"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 10.0.x
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Download the published schemas
        run: |
          for release in kubernetes-4.20.0 digitalocean-4.76.0 vault-7.7.0; do
            name=${release%-*}
            curl --fail --silent --show-error --create-dirs --output "../shared/schemas/$release.json" \
              "https://raw.githubusercontent.com/pulumi/pulumi-$name/v${release##*-}/provider/cmd/pulumi-resource-$name/schema.json"
          done
      - run: make conformance
