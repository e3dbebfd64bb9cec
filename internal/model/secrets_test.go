package model

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
)

var schemaWithSecrets = `{"name": "p",
	"repository": "https://ci:HUNTER2@example.com/p", "homepage": "https:\/\/ci:HUNTER2\u0040example.com",
	"logoUrl": "https://ci:HUNTER2@example.com/a.png", "pluginDownloadURL": "https://example.com/p?token=HUNTER2",
	"parameterization": {"parameter": "` + base64.StdEncoding.EncodeToString([]byte("git://ci:HUNTER2@h/p")) + `"},
	"description": "From https://ci:HUNTER2@example.com.",
	"language": {"nodejs": {"dependencies": {"a": "git+https://ci:HUNTER2@example.com/a"}}},
	"config": {"variables": {"key": {"type": "string", "secret": true}}},
	"provider": {"inputProperties": {"key": {"type": "string", "default": "HUNTER2"}}},
	"resources": {"p:index:R": {
		"inputProperties": {
			"password": {"type": "string", "default": "HUNTER2"},
			"url": {"type": "string", "default": "db://u:HUNTER2@h", "deprecationMessage": "Not db://u:HUNTER2@h."},
			"size": {"type": "integer", "default": 9223372036854775807}},
		"properties": {"password": {"type": "string", "secret": true, "description": "Defaults to HUNTER2."}}}},
	"functions": {"p:index:f": {"inputs": {"properties": {"key": {"type": "string", "secret": true, "default": "HUNTER2"}}}}},
	"types": {"p:index:T": {"type": "object", "properties": {
		"user": {"type": "string", "secret": true, "default": "admin", "description": "The admin user. The default is admin."}}}}}`

func TestAPackageHoldsNoSecret(t *testing.T) {
	p := mustLoad(t, schemaWithSecrets, Part{})
	everything := fmt.Sprintf("%v %s %s", p.Info, p.Info.Language, p.Info.Parameterization.Parameter)
	for m := range p.Members() {
		for f := range m.pageFields() {
			everything += fmt.Sprint(*f)
		}
	}
	if strings.Contains(everything, "HUNTER2") {
		t.Errorf("the package holds %s", everything)
	}
	if p.Info.Repository != "https://example.com/p" {
		t.Errorf("the repository is %s", p.Info.Repository)
	}
	user := p.Types[0].Fields[0]
	if !user.HasDefault() || user.Default != nil || user.Description != "The admin user. The default is xxxxx." {
		t.Errorf("the secret field is %+v", user)
	}
}

func TestAPublishedSchemaHoldsNoSecret(t *testing.T) {
	public, err := Publishable([]byte(schemaWithSecrets))
	if text := string(public); err != nil || strings.Contains(text, "HUNTER2") || strings.Contains(text, `"admin"`) {
		t.Fatalf("%v:\n%s", err, public)
	}
	if size := mustLoad(t, string(public), Part{}).Resources[0].Inputs[1]; size.Default != Numeral("9223372036854775807") {
		t.Errorf("%s has the default %v", size.Name, size.Default)
	}

	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	public, _ = Publishable([]byte(`{"parameterization": {"parameter": "` + encode("git://u:HUNTER2@h") + `"}}`))
	if !strings.Contains(string(public), encode("git://u:xxxxx@h")) {
		t.Errorf("the parameter is not masked in %s", public)
	}

	const harmless = `{"name": "p",  "homepage": "https://example.com", "description": "a < b"}`
	if public, _ := Publishable([]byte(harmless)); string(public) != harmless {
		t.Errorf("a schema with no secret became %s", public)
	}
}
