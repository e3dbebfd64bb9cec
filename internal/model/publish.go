package model

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/credential"
)

// Publishable returns a schema's JSON under the rules of its pages: with no secret's default, and no
// password in a URL. A schema that has neither is returned as it is. The fields are the schema's own, and
// count as secrets too.
func Publishable(data []byte, alsoSecret ...*Field) ([]byte, error) {
	original, err := decodeAny(data)
	if err != nil {
		return nil, fmt.Errorf("reading the schema to publish: %w", err)
	}
	public := maskedCopy(original)
	top := asObject(public)
	for _, key := range []string{"homepage", "repository", "logoUrl", "pluginDownloadURL", "configurationDocsUrl"} {
		if url, isString := top[key].(string); isString {
			top[key] = credential.Strip(url)
		}
	}
	maskParameters(top["parameterization"])
	maskParameters(top["extensionParameterization"])
	providerLists := append(propertyLists(top["provider"]), asObject(asObject(top["config"])["variables"]))
	hideSecretProperties(providerLists)
	for _, section := range []string{"resources", "functions", "types"} {
		for _, member := range asObject(top[section]) {
			hideSecretProperties(propertyLists(member))
		}
	}
	for _, f := range alsoSecret {
		lists := providerLists
		if !f.Owner.IsProvider {
			section := asObject(top[string(f.Owner.Kind)+"s"])
			lists = propertyLists(section[f.Owner.Token])
		}
		hideProperty(lists, f.Name)
	}
	if reflect.DeepEqual(public, original) {
		return data, nil
	}
	return json.MarshalIndent(public, "", "  ")
}

type jsonObject = map[string]any

// asObject returns nil for a value that is not an object.
func asObject(value any) jsonObject {
	object, _ := value.(jsonObject)
	return object
}

func decodeAny(data []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var value any
	err := decoder.Decode(&value)
	return value, err
}

// maskedCopy copies a decoded value, with the passwords in its strings masked.
func maskedCopy(value any) any {
	switch value := value.(type) {
	case string:
		return credential.Mask(value)
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = maskedCopy(item)
		}
		return list
	case jsonObject:
		object := make(jsonObject, len(value))
		for key, item := range value {
			object[key] = maskedCopy(item)
		}
		return object
	}
	return value
}

// maskParameters masks the passwords in a parameterization, whose parameters are in base 64.
func maskParameters(parameterization any) {
	object := asObject(parameterization)
	for key, value := range object {
		encoded, isString := value.(string)
		if key != "parameter" || !isString {
			maskParameters(value)
			continue
		}
		if parameter, err := base64.StdEncoding.DecodeString(encoded); err == nil {
			object[key] = base64.StdEncoding.EncodeToString([]byte(credential.Mask(string(parameter))))
		}
	}
}

// propertyLists returns a member's objects of properties by name. Some may be nil.
func propertyLists(member any) []jsonObject {
	object := asObject(member)
	lists := []jsonObject{asObject(object["properties"]), asObject(object["inputProperties"])}
	for _, key := range []string{"stateInputs", "listInputs", "inputs", "outputs", "returnType"} {
		lists = append(lists, asObject(asObject(object[key])["properties"]))
	}
	return lists
}

// hideSecretProperties does to one member's JSON what hideSecretDefaults does to its fields.
func hideSecretProperties(lists []jsonObject) {
	for _, list := range lists {
		for name, property := range list {
			if asObject(property)["secret"] == true {
				hideProperty(lists, name)
			}
		}
	}
}

func hideProperty(lists []jsonObject, name string) {
	for _, list := range lists {
		property := asObject(list[name])
		value := property["default"]
		delete(property, "default")
		for _, other := range lists {
			namesake := asObject(other[name])
			for _, key := range []string{"description", "deprecationMessage"} {
				if text, isString := namesake[key].(string); isString {
					namesake[key] = MaskDefault(text, value)
				}
			}
		}
	}
}

// publishableInfo returns what a schema says of its package, with no password in it.
func publishableInfo(info schema.PackageInfoSpec) schema.PackageInfoSpec {
	for _, url := range []*string{&info.Homepage, &info.Repository, &info.LogoURL, &info.PluginDownloadURL, &info.ConfigurationDocsURL} {
		*url = credential.Strip(*url)
	}
	for _, text := range []*string{&info.DisplayName, &info.Description, &info.Attribution, &info.License, &info.Publisher} {
		*text = credential.Mask(*text)
	}
	for i, keyword := range info.Keywords {
		info.Keywords[i] = credential.Mask(keyword)
	}
	if parameterization := info.Parameterization; parameterization != nil {
		parameterization.Parameter = []byte(credential.Strip(string(parameterization.Parameter)))
	}
	if extension := info.ExtensionParameterization; extension != nil {
		extension.Parameter = []byte(credential.Strip(string(extension.Parameter)))
	}
	info.Language = publishableSections(info.Language)
	return info
}

// publishableSections masks the passwords in language sections. It also detaches them from the schema's
// bytes, so that those can be freed.
func publishableSections(sections map[string]schema.RawMessage) map[string]schema.RawMessage {
	for name, raw := range sections {
		value, _ := decodeAny(raw)                          // It was cut from well-formed JSON,
		sections[name], _ = json.Marshal(maskedCopy(value)) // so it can be written again.
	}
	return sections
}
