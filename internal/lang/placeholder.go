package lang

import (
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/docgen/docgen/internal/model"
)

// What examples say where the schema suggests nothing.
const (
	PlaceholderName  = "example"
	PlaceholderKey   = "key"
	placeholderValue = "value"
	PlaceholderJSON  = `{"` + PlaceholderKey + `": "` + placeholderValue + `"}`
	ExistingName     = "existing"
	ExistingID       = "existing-id"
)

// Believable values, by the last word of a field's name. Hosts and addresses are those reserved for examples.
var (
	stringsByWord = map[string]string{
		"name": PlaceholderName, "namespace": "default", "id": "example-id", "description": "Managed by Pulumi",
		"url": "https://example.com", "uri": "https://example.com", "endpoint": "https://example.com",
		"host": "example.com", "hostname": "example.com", "domain": "example.com", "email": "user@example.com",
		"ip": "192.0.2.1", "address": "192.0.2.1", "cidr": "192.0.2.0/24",
		"path": "/path/to/example", "dir": "./example", "directory": "./example", "file": "example.txt",
		"version": "1.0.0", "image": "nginx:latest", "user": "admin", "username": "admin", "password": "change-me",
		"key": PlaceholderKey, "value": placeholderValue,
	}
	numbersByWord = map[string]float64{"port": 8080, "seconds": 30, "timeout": 30, "ttl": 300, "percent": 50, "size": 10}
)

// placeholder makes up a scalar of the kind for a field, or for the elements of one.
func placeholder(kind model.TypeKind, f *model.Field) any {
	switch kind {
	case model.Boolean:
		return true
	case model.Asset:
		return "./example.txt"
	case model.Archive:
		return "./example"
	case model.Any, model.JSON:
		return placeholderValue
	}
	words := strings.Trim(python.PyName(f.Name), "_")
	if f.Type.Kind == model.Array && !strings.HasSuffix(words, "ies") && !strings.HasSuffix(words, "ses") {
		words = strings.TrimSuffix(words, "s")
	}
	last := words[strings.LastIndexByte(words, '_')+1:]
	switch {
	case kind != model.String:
		return max(numbersByWord[last], 1)
	case f.Type.Kind == model.Map:
		return placeholderValue
	case f.Secret:
		return "change-me"
	case stringsByWord[last] != "":
		return stringsByWord[last]
	}
	return "my-" + strings.ReplaceAll(words, "_", "-")
}
