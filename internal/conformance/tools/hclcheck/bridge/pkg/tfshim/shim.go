// Package shim declares the names of the Terraform bridge's package that pulumi-hcl needs to compile.
// No value of these types is ever made, as hclcheck has no provider to ask for a Terraform mapping.
package shim

import "time"

// ValueType is the kind of a Schema.
type ValueType int

// The kinds that hold other values.
const (
	TypeList ValueType = iota
	TypeSet
	TypeMap
)

// Provider is a Terraform provider.
type Provider interface {
	Schema() SchemaMap
	ResourcesMap() Map[Resource]
	DataSourcesMap() Map[Resource]
	Functions() map[string]Function
}

// Map holds things by their Terraform names.
type Map[T any] interface {
	GetOk(name string) (T, bool)
	Range(each func(name string, value T) bool)
}

// SchemaMap holds attributes.
type SchemaMap = Map[Schema]

// Resource is a resource, a data source or a block.
type Resource interface {
	Schema() SchemaMap
	Timeouts() *struct{ Create, Read, Update, Delete, Default *time.Duration }
}

// Schema is an attribute.
type Schema interface {
	Type() ValueType
	Computed() bool
	Elem() any
	MaxItems() int
}

// Function is a provider's function.
type Function struct{ VariadicParameter any }
