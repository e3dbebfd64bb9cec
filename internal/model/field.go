package model

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/render/diag"
)

// Side is the list that a field belongs to.
type Side uint8

// The sides.
const (
	SideInput Side = iota
	SideOutput
	SideState
	SideField // of an object type, which may serve as input, output or both
	SideConfig
	SideList // an input for listing existing resources
)

// Field is a property of a member, or a configuration key.
type Field struct {
	Doc
	Name   string
	Anchor string  // its id on its owner's page
	Owner  *Member // the provider, for a configuration key
	Type   *Type

	// Default and Const are nil, or a bool, a Numeral or a string. A secret's Default is always nil.
	Default, Const any
	Env            []string // the environment variables that give a default
	Language       map[string]schema.RawMessage

	Side     Side
	Required bool
	Secret   bool
	Replaces bool // replaceOnChanges or willReplaceOnChanges

	isSensitive bool
	// hiddenDefault is a hash of a secret's default, or 0 if there is none.
	hiddenDefault uint32
}

// HasDefault reports whether the schema gives a default value, even one that is hidden.
func (f *Field) HasDefault() bool { return f.Default != nil || f.HidesDefault() }

// HidesDefault reports whether the field has a default that must not be shown.
func (f *Field) HidesDefault() bool { return f.hiddenDefault != 0 }

// IsSensitive reports whether the field, or another of its owner's with the same name, is secret.
func (f *Field) IsSensitive() bool { return f.isSensitive }

// DocBeside is the field's Doc as it may stand beside another version of the field, in which the
// default may have become a secret.
func (f *Field) DocBeside(other *Field) Doc {
	doc := f.Doc
	if other.isSensitive {
		doc.Description, doc.Deprecation = MaskDefault(doc.Description, f.Default), MaskDefault(doc.Deprecation, f.Default)
	}
	return doc
}

// SameDefault reports whether two fields have the same default value, hidden or not.
func (f *Field) SameDefault(other *Field) bool {
	if f.HidesDefault() || other.HidesDefault() {
		return f.defaultHash() == other.defaultHash()
	}
	return PlainValue(f.Default) == PlainValue(other.Default)
}

// Place is the field's place in its schema.
func (f *Field) Place() diag.Place {
	place, list := f.Owner.Place(), "properties"
	switch {
	case f.Side == SideConfig:
		place.Path, list = "#/config", "variables"
	case f.Side == SideState:
		list = "stateInputs/properties"
	case f.Side == SideList:
		list = "listInputs/properties"
	case f.Owner.Kind == KindFunction && f.Side == SideInput:
		list = "inputs/properties"
	case f.Owner.Kind == KindFunction:
		list = "outputs/properties"
	case f.Side == SideInput:
		list = "inputProperties"
	}
	place.Path += "/" + list + "/" + f.Name
	return place
}

// EnumValue is one value of an enum.
type EnumValue struct {
	Doc
	Name   string // often empty; SDKs then derive a name from Value
	Value  any    // a bool, a Numeral or a string
	Anchor string
}

// Field finds a field by its side and its name. It returns nil if there is none.
func (m *Member) Field(side Side, name string) *Field {
	list := m.FieldsOn(side)
	i, found := slices.BinarySearchFunc(list, name, func(f *Field, name string) int { return strings.Compare(f.Name, name) })
	if m.Positional && side == SideInput { // These are not sorted.
		i = slices.IndexFunc(list, func(f *Field) bool { return f.Name == name })
		found = i >= 0
	}
	if !found {
		return nil
	}
	return list[i]
}
