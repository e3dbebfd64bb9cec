// Package schema is empty. The tests of pulumi-hcl import it, so go mod tidy wants it to exist.
package schema
