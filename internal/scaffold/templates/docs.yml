# In the repository's settings, under Pages, set the source to GitHub Actions.
name: Docs
on:
  push:
    branches: [main, master]
  workflow_dispatch:
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "<% .GoVersion %>"
          cache: false
      - uses: actions/configure-pages@v5
        id: pages
      - name: Build and check
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          go install github.com/docgen/docgen/cmd/docgen@latest
          docgen build --output site --base-url "$BASE_URL"
          docgen check site --config docgen.yaml --base-url "$BASE_URL" --format github
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - uses: actions/deploy-pages@v4
        id: deploy
