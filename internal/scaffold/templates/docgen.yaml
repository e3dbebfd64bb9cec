# Preview with `docgen serve`, and write the site to public/ with `docgen build`.
sources:
<%- if .Project %>
  # Each package that the project lists gets a reference. docgen may run the Pulumi CLI, and so the packages' code.
  - project: <% .Project %>
<%- else if .Plugin %>
  # docgen may run the Pulumi CLI, and so this folder's code, to get its schema.
  - plugin: <% .Plugin %>
<%- end %>
<%- range .Schemas %>
<%- if .Tags %>
  - schema: <% printf "%q" .Path %>
    # Each matching git tag is a version. The newest of each major version has pages.
    tags: <% printf "%q" .Tags %>
<%- else %>
  # If the schema has no version, add it to the name: schema.json@1.2.0.
  - schema: <% printf "%q" .Path %>
<%- end %>
<%- end %>
<%- with .Docs %>
    docs: <% . %>
<%- end %>
<%- with .Content %>
content: <% . %>
<%- end %>

# title: My docs
# baseURL: https://example.com/docs/
# languages: [<% .Languages %>]
