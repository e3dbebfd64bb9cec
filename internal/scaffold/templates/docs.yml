# In the repository's settings, under Pages, set the source to GitHub Actions.
name: Docs
on:
  push:
    branches: [main, master]
<%- with .TagPatterns %>
    tags: [<% range $i, $pattern := . %><% if $i %>, <% end %><% printf "%q" $pattern %><% end %>]
<%- end %>
  workflow_dispatch:
permissions: {}
jobs:
  publish:
<%- if .TagPatterns %>
    if: github.ref_type == 'branch'
<%- end %>
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
<% template "setup-steps.yml" . %>
      - uses: actions/configure-pages@v6
        id: pages
      - name: Check and build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          docgen check --base-url "$BASE_URL" --format github
          docgen build --output site --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true # Otherwise .well-known is dropped.
      - uses: actions/deploy-pages@v5
        id: deploy
<%- if .TagPatterns %>
  # Pages takes deployments from the default branch alone, so a new tag starts a run there.
  release:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh workflow run docs.yml --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
<%- end %>
