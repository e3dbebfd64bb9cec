// Package sample embeds an invented package that uses every construct of a Pulumi schema.
package sample

import _ "embed" // for Schema

// Schema is the package's schema, in YAML.
//
//go:embed schema.yaml
var Schema []byte
