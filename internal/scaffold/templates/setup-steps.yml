      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # docgen reads tags and branches, which a shallow clone lacks.
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "<% .GoVersion %>"
          cache: false
<%- if .NeedsPulumi %>
      - name: Install the Pulumi CLI
        uses: pulumi/actions@v6
<%- end %>
      - name: Install docgen
        run: go install github.com/docgen/docgen/cmd/docgen@<% .Version -%>
