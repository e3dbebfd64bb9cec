// Package info declares the names of the Terraform bridge's package that pulumi-hcl needs to compile.
package info

// Schema is what a bridged provider changes about an attribute.
type Schema struct {
	Omit        bool
	MaxItemsOne *bool
	Elem        *Schema
	Fields      map[string]*Schema
}
