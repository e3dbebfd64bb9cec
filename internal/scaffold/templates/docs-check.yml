name: Docs check
<%- if .NeedsPulumi %>
# This runs the code of the pull request's packages. Give the job no secrets, and never use pull_request_target.
<%- end %>
on: pull_request
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
<% template "setup-steps.yml" . %>
      - name: Check the links
        run: docgen check --format github
      # To start with old findings, run `docgen lint --baseline FILE --write-baseline` and add --baseline FILE here.
      - name: Check the examples
        if: ${{ !cancelled() }}
        run: docgen lint --format github
<%- range .Schemas %>
      # To allow a known break, list it in a file and add --accept FILE to the last command.
      - name: Compare the schema with the base branch's
        if: ${{ !cancelled() }}
        env:
          BASE: origin/${{ github.base_ref }}
          SCHEMA: <% printf "%q" .Path %>
        run: |
          in_base=$(git ls-tree "$BASE" -- "$SCHEMA")
          if [ -z "$in_base" ]; then
            echo "The base branch has no $SCHEMA to compare with." >>"$GITHUB_STEP_SUMMARY"
            exit 0
          fi
          docgen diff "git:$BASE:$SCHEMA" "$SCHEMA" --config docgen.yaml --format markdown >>"$GITHUB_STEP_SUMMARY"
          docgen diff "git:$BASE:$SCHEMA" "$SCHEMA" --config docgen.yaml --format github --fail-on breaking
<%- end %>
