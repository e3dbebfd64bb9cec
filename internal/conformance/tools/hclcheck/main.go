// Command hclcheck checks HCL programs and names with pulumi-hcl's own parser, resolver and naming code.
//
//	hclcheck PROJECT...
//
// A project is a folder with sdk/*.json, which are schemas, and programs/*. A .tf file there is a
// whole program, and a .jsonl file holds a name on each line. Faults are printed as FILE:LINE: MESSAGE.
//
// It is a module of its own because pulumi-hcl needs a newer Go and pulumi/pkg than docgen's.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

func main() {
	log.SetFlags(0)
	for _, project := range os.Args[1:] {
		if err := checkProject(project); err != nil {
			log.Fatal(err)
		}
	}
}

func checkProject(project string) error {
	programs, err := filepath.Glob(filepath.Join(project, "programs", "*"))
	if err != nil {
		return err
	}
	loader := &folderLoader{folder: filepath.Join(project, "sdk"), loaded: map[string]schema.PackageReference{}}
	for _, path := range programs {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		check := checkNames
		if filepath.Ext(path) == ".tf" {
			check = checkProgram
		}
		for _, fault := range check(loader, text) {
			fmt.Printf("%s:%d: %s\n", path, fault.line, fault.message)
		}
	}
	return nil
}

type fault struct {
	line    int
	message string
}

// folderLoader is a schema.ReferenceLoader that reads NAME.json, and never looks for a plugin.
type folderLoader struct {
	folder string
	loaded map[string]schema.PackageReference
}

func (l *folderLoader) LoadPackageReference(name string, _ *semver.Version) (schema.PackageReference, error) {
	if l.loaded[name] != nil {
		return l.loaded[name], nil
	}
	data, err := os.ReadFile(filepath.Join(l.folder, name+".json"))
	if err != nil {
		return nil, err
	}
	var spec schema.PartialPackageSpec
	if err := json.Unmarshal(data, &spec); err != nil {
		return nil, err
	}
	pkg, err := schema.ImportPartialSpec(spec, nil, l)
	if err != nil {
		return nil, err
	}
	l.loaded[name] = pkg
	return pkg, nil
}

func (l *folderLoader) LoadPackageReferenceV2(_ context.Context, d *schema.PackageDescriptor) (schema.PackageReference, error) {
	return l.LoadPackageReference(d.Name, d.Version)
}

func (l *folderLoader) LoadPackage(name string, version *semver.Version) (*schema.Package, error) {
	pkg, err := l.LoadPackageReference(name, version)
	if err != nil {
		return nil, err
	}
	return pkg.Definition()
}

func (l *folderLoader) LoadPackageV2(_ context.Context, d *schema.PackageDescriptor) (*schema.Package, error) {
	return l.LoadPackage(d.Name, d.Version)
}
