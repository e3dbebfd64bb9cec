// Command sdkgen writes a package's C# or Java SDK with Pulumi's own generator.
//
//	sdkgen csharp|java FOLDER SCHEMA [REFERENCED-SCHEMA...]
//
// It is a module of its own because these generators need an older pulumi/pkg than docgen's.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"

	"github.com/blang/semver"
	dotnet "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
	"github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 4 {
		log.Fatal("usage: sdkgen csharp|java FOLDER SCHEMA [REFERENCED-SCHEMA...]")
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3], os.Args[4:]); err != nil {
		log.Fatal(err)
	}
}

func run(language, folder, path string, referenced []string) error {
	others := packages{}
	for _, path := range referenced {
		other, err := others.bind(path)
		if err != nil {
			return err
		}
		others[other.Name] = other
	}
	pkg, err := others.bind(path)
	if err != nil {
		return err
	}
	files, err := generate(language, pkg)
	if err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func generate(language string, pkg *schema.Package) (map[string][]byte, error) {
	const tool, local, legacyBuildFiles = "docgen", true, false
	switch language {
	case "csharp":
		// The generator downloads the package's logo, or else Pulumi's, and is content with any reply.
		logo := httptest.NewServer(http.NotFoundHandler())
		defer logo.Close()
		pkg.LogoURL = logo.URL
		return dotnet.GeneratePackage(tool, pkg, nil, nil)
	case "java":
		return java.GeneratePackage(tool, pkg, nil, nil, local, legacyBuildFiles)
	}
	return nil, fmt.Errorf("unknown language %q", language)
}

// packages is a schema.Loader that never looks for a plugin.
type packages map[string]*schema.Package

func (p packages) bind(path string) (*schema.Package, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var spec schema.PartialPackageSpec
	if err := json.Unmarshal(data, &spec); err != nil {
		return nil, err
	}
	partial, err := schema.ImportPartialSpec(spec, nil, p)
	if err != nil {
		return nil, err
	}
	return partial.Definition()
}

func (p packages) LoadPackage(name string, _ *semver.Version) (*schema.Package, error) {
	if p[name] == nil {
		return nil, fmt.Errorf("no schema was given for the package %q", name)
	}
	return p[name], nil
}

func (p packages) LoadPackageV2(_ context.Context, d *schema.PackageDescriptor) (*schema.Package, error) {
	return p.LoadPackage(d.Name, d.Version)
}
