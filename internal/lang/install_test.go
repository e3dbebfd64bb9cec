package lang_test

import (
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/csharp"
	"github.com/docgen/docgen/internal/lang/golang"
	"github.com/docgen/docgen/internal/lang/hcl"
	"github.com/docgen/docgen/internal/lang/java"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/lang/typescript"
	"github.com/docgen/docgen/internal/lang/yaml"
	"github.com/docgen/docgen/internal/testenv"
)

func TestInstall(t *testing.T) {
	const pulumis = `"repository": "https://github.com/pulumi/pulumi-kiln", "language": {"nodejs": {}}`
	for _, c := range []struct {
		name, keys string
		opts       lang.Options
		id         lang.ID
		want       string
	}{
		{name: "no sign", keys: `"publisher": "Acme", "language": {"python": {}}`, id: python.ID},
		{name: "a namespace is no sign", keys: `"namespace": "acme"`, id: typescript.ID},
		{name: "another language's sign", keys: `"language": {"python": {"packageName": "acme_kiln"}}`, id: java.ID},
		{name: "Pulumi's group in another's schema", keys: `"language": {"java": {"basePackage": "com.pulumi"}}`, id: java.ID},
		{name: "no plugin", keys: `"publisher": "Acme"`, id: yaml.ID},
		{name: "a name of its own", keys: `"language": {"python": {"packageName": "acme_kiln"}}`, id: python.ID, want: "pip install acme_kiln==1.2.3"},
		{name: "a namespace of its own", keys: `"language": {"csharp": {"rootNamespace": "Acme"}}`, id: csharp.ID, want: "dotnet add package Acme.Kiln --version 1.2.3"},
		{name: "Pulumi's own", keys: pulumis, id: python.ID, want: "pip install pulumi_kiln==1.2.3"},
		{name: "Pulumi's own, by its import path", keys: `"language": {"go": {"importBasePath": "github.com/pulumi/k/sdk"}}`, id: typescript.ID, want: "npm install @pulumi/kiln@1.2.3"},
		{name: "git", keys: `"pluginDownloadURL": "git://example.com/acme/kiln", "language": {"go": {"importBasePath": "example.com/k"}}`, id: golang.ID, want: "pulumi package add example.com/acme/kiln@v1.2.3"},
		{name: "a server", keys: `"pluginDownloadURL": "github://api.github.com/acme"`, id: java.ID, want: "pulumi package add kiln@1.2.3 --server github://api.github.com/acme"},
		{
			name: "an extension", keys: pulumis + `, "extensionParameterization": {"baseProvider": {"name": "base", "version": "4.0.0"}}`, id: python.ID,
			want: "pulumi package add base@4.0.0 --extension ARGUMENTS  # those that this package was generated with",
		},
		{name: "a project's arguments", keys: pulumis, opts: lang.Options{AddArguments: []string{"./my kiln", "a;b"}}, id: golang.ID, want: "pulumi package add './my kiln' 'a;b'"},
		{name: "the author's command", keys: pulumis, opts: lang.Options{Install: map[lang.ID]string{python.ID: "uv add kiln"}}, id: python.ID, want: "uv add kiln"},
		{name: "shell syntax", keys: `"language": {"nodejs": {"packageName": "a'$(b)"}}`, id: typescript.ID, want: `npm install 'a'\''$(b)@1.2.3'`},
		{name: "an option for a name", keys: `"language": {"python": {"packageName": "--index-url=x"}}`, id: python.ID},
	} {
		t.Run(c.name, func(t *testing.T) {
			pkg := load(t, `{"name": "kiln", "version": "1.2.3", `+c.keys+`}`)
			if got := describe(t, pkg, c.opts)[c.id].Install().String(); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestPublishedProvidersKeepTheirCommands(t *testing.T) {
	for _, file := range []string{"aws-iam-0.2.0.yaml", "eks-4.3.0.json", "random-4.21.1.json", "std-2.3.2.json"} {
		sdks := describe(t, loadFile(t, testenv.Shared(t, "schemas/"+file)), lang.Options{})
		for id, start := range map[lang.ID]string{
			python.ID: "pip install pulumi_", typescript.ID: "npm install @pulumi/", golang.ID: "go get github.com/pulumi/",
			csharp.ID: "dotnet add package Pulumi.", java.ID: "<groupId>com.pulumi<", yaml.ID: "pulumi plugin install", hcl.ID: `source = "pulumi/`,
		} {
			expect(t, sdks[id].Install().String(), start)
		}
	}
}
