# Preview with `docgen serve`, and write the site to public/ with `docgen build`.
sources:
  # If the schema has no version, add it to the name: schema.json@1.2.0.
  - schema: <% printf "%q" .Schema %>
<%- with .Docs %>
    docs: <% . %>
<%- end %>

# title: My provider
# baseURL: https://example.com/docs/
# languages: [python, typescript, go, csharp, java, yaml]
