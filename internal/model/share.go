package model

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Schemas repeat themselves: four in five of Kubernetes' descriptions are copies. The model keeps one.

var commonTypes = [...]Type{String: {Kind: String}, Integer: {Kind: Integer}, Number: {Kind: Number}, Boolean: {Kind: Boolean}}

func (l *loader) doc(description, deprecation string) Doc {
	return l.docs.Get([2]string{description, deprecation}, func([2]string) Doc { return newDoc(description, deprecation) })
}

func (l *loader) language(sections map[string]schema.RawMessage) map[string]schema.RawMessage {
	if len(sections) == 0 {
		return nil
	}
	var key string
	for _, name := range slices.Sorted(maps.Keys(sections)) {
		key += name + "\x00" + string(sections[name]) + "\x00"
	}
	return l.languages.Get(key, func(string) map[string]schema.RawMessage { return sections })
}
