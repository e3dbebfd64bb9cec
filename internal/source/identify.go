package source

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/segmentio/encoding/json"

	"github.com/docgen/docgen/render/diag"
)

const getSchemaHint = "`pulumi package get-schema` prints a package's schema"

var (
	sectionKeys = []string{"resources", "functions", "types", "provider", "config", "language", "meta"}
	infoKeys    = []string{
		"$schema", "name", "displayName", "version", "description", "keywords", "homepage", "license", "attribution",
		"repository", "logoUrl", "pluginDownloadURL", "publisher", "namespace", "dependencies", "allowedPackageNames",
		"parameterization", "extensionParameterization",
	}
)

// notSchema never quotes the content, because an error page may echo a credential.
func notSchema(what, hint string) error {
	return otherKind("this is "+what+", not a Pulumi schema", hint)
}

const notASchema = "not a schema"

func otherKind(message, hint string) error {
	return diag.List{{Severity: diag.Error, Kind: notASchema, Message: message, Hint: hint}}
}

// IsOtherKind reports whether Load failed because the file is something else, and not a broken schema.
func IsOtherKind(err error) bool {
	list, ok := errors.AsType[diag.List](err)
	return ok && list[0].Kind == notASchema
}

// checkText names what is plainly neither JSON nor YAML.
func checkText(text []byte) error {
	head := bytes.ToLower(text[:min(len(text), 1024)])
	switch {
	case len(text) == 0:
		return fault("this is empty, not a Pulumi schema", getSchemaHint)
	case bytes.IndexByte(head, 0) >= 0:
		return notSchema("binary data", getSchemaHint)
	case bytes.HasPrefix(head, []byte("<?xml")) && !bytes.Contains(head, []byte("<html")):
		return notSchema("an XML document", "")
	case head[0] == '<' && !bytes.HasPrefix(head, []byte("<<")):
		return notSchema("an HTML page", "use the address of the raw file")
	case bytes.HasPrefix(head, []byte("version https://git-lfs.")):
		return notSchema("a Git LFS pointer", "run `git lfs pull`")
	}
	return nil
}

// checkKeys tells a schema from the files that are mistaken for one, by its outermost keys.
func checkKeys(base string, top map[string]json.RawMessage) error {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return len(top[key]) > 0 })
	}
	isObject := func(key string) bool { return has(key) && top[key][0] == '{' }
	hasMembers := isObject("resources") || isObject("functions") || isObject("types")
	switch {
	case has("runtime"):
		return notSchema("a Pulumi.yaml or PulumiPlugin.yaml", "docgen reads one only from disk, and under that name")
	case hasMembers && has("name"):
		return nil
	case base == "package.json" || has("scripts", "main", "devDependencies", "peerDependencies") || isObject("dependencies"):
		return notSchema("a package.json", getSchemaHint)
	case bytes.Contains(top["$schema"], []byte("json-schema.org")) || has("$defs") || has("type") && has("properties"):
		return notSchema("a JSON Schema", "")
	case has("openapi", "swagger"):
		return notSchema("an OpenAPI document", "")
	case has("provider_schemas"):
		return notSchema("a Terraform provider schema", getSchemaHint)
	case has("apiVersion"):
		return notSchema("a Kubernetes or Helm file", "")
	case has("sources"):
		return notSchema("a docgen.yaml", "pass it with --config")
	case !has("name"):
		return otherKind(`this is not a Pulumi schema: it has no "name"`, "")
	case has(sectionKeys...):
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(top)) {
		if !slices.Contains(infoKeys, key) {
			return otherKind(fmt.Sprintf("this is not a Pulumi schema: it has %.40q, and no resources, functions or types", key), "")
		}
	}
	return nil
}
