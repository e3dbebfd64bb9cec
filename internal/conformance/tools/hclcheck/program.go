package main

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi-hcl/pkg/hcl/ast"
	"github.com/pulumi/pulumi-hcl/pkg/hcl/eval"
	"github.com/pulumi/pulumi-hcl/pkg/hcl/packages"
	"github.com/pulumi/pulumi-hcl/pkg/hcl/parser"
	"github.com/pulumi/pulumi-hcl/pkg/hcl/transform"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/zclconf/go-cty/cty"
)

// program evaluates each block as the runtime does, with unknown values for what providers would return.
type program struct {
	config   *ast.Config
	loader   schema.ReferenceLoader
	resolver *packages.Resolver
	scope    *hcl.EvalContext
	faults   []fault
}

func checkProgram(loader schema.ReferenceLoader, text []byte) []fault {
	config, diagnostics := parser.NewParser().ParseSource("main.tf", text)
	p := &program{
		config: config, loader: loader, resolver: packages.NewResolver(loader, nil, nil, nil),
		scope: &hcl.EvalContext{Variables: map[string]cty.Value{}, Functions: eval.Functions(".")},
	}
	p.report(diagnostics)
	if diagnostics.HasErrors() {
		return p.faults
	}
	if config.Terraform == nil {
		return []fault{{1, "the program declares no required_providers"}}
	}
	for _, required := range config.Terraform.RequiredProviders {
		p.fail(required.DeclRange, p.declareFunctions(required.Name))
	}
	// An example refers only to what stands above, so the order of the text is that of evaluation.
	steps := map[int]func(){}
	for _, block := range config.Providers {
		steps[block.DeclRange.Start.Byte] = func() { p.fail(block.DeclRange, p.checkProvider(block)) }
	}
	for _, block := range config.Resources {
		steps[block.DeclRange.Start.Byte] = func() { p.fail(block.DeclRange, p.checkResource(block)) }
	}
	for _, block := range config.DataSources {
		steps[block.DeclRange.Start.Byte] = func() { p.fail(block.DeclRange, p.checkDataSource(block)) }
	}
	for _, block := range config.Locals {
		steps[block.DeclRange.Start.Byte] = func() { p.declare(p.value(block.Value), "local", block.Name) }
	}
	for _, block := range config.Outputs {
		steps[block.DeclRange.Start.Byte] = func() { p.value(block.Value) }
	}
	for _, offset := range slices.Sorted(maps.Keys(steps)) {
		steps[offset]()
	}
	return p.faults
}

func (p *program) declareFunctions(provider string) error {
	functions, err := p.resolver.ProviderFunctions(context.Background(), packages.ProviderPackage(p.config.Terraform, provider))
	if err != nil {
		return err
	}
	const variadic, dryRun = false, true
	call := func(property.Map) (property.Map, error) { return property.Map{}, nil }
	for name, f := range functions {
		p.scope.Functions["provider::"+provider+"::"+name], err = transform.ProviderFunction(f.Function, variadic, dryRun, call)
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *program) checkProvider(block *ast.Provider) error {
	pkg, err := p.loader.LoadPackageReference(packages.ProviderPackage(p.config.Terraform, block.Name), nil)
	if err != nil {
		return err
	}
	provider, err := pkg.Provider()
	if err != nil {
		return err
	}
	_, _, diagnostics := transform.EvalResourceWithSchema(block.Config, provider, nil, p.evaluate)
	p.report(diagnostics)
	if block.Alias == "" {
		p.declare(cty.DynamicVal, block.Name)
	} else {
		p.declare(cty.DynamicVal, block.Name, block.Alias)
	}
	return nil
}

func (p *program) checkResource(block *ast.Resource) error {
	bound, err := p.resolver.BindResource(context.Background(), p.config.Terraform, block)
	if err != nil {
		return err
	}
	if p.config.Terraform.RequiredProviders[bound.Package] == nil {
		return fmt.Errorf("%s is not among the required_providers", bound.Package)
	}
	_, _, diagnostics := transform.EvalResourceWithSchema(block.Config, bound.Schema, nil, p.evaluate)
	p.report(diagnostics)
	p.declare(cty.UnknownVal(transform.ResourceReferenceType(bound.Schema, nil)), block.Type, block.Name)
	return nil
}

func (p *program) checkDataSource(block *ast.DataSource) error {
	bound, err := p.resolver.BindDataSource(context.Background(), p.config.Terraform, block)
	if err != nil {
		return err
	}
	_, diagnostics := transform.EvalFunctionWithSchema(block.Config, bound.Schema, nil, p.evaluate)
	p.report(diagnostics)
	p.declare(cty.UnknownVal(transform.DataSourceReferenceType(bound.Schema, nil)), "data", block.Type, block.Name)
	return nil
}

func (p *program) evaluate(_ string, expression hcl.Expression, _ map[string]cty.Value) (cty.Value, hcl.Diagnostics) {
	return expression.Value(p.scope)
}

func (p *program) value(expression hcl.Expression) cty.Value {
	value, diagnostics := expression.Value(p.scope)
	p.report(diagnostics)
	return value
}

// declare makes a value reachable by a dotted path.
func (p *program) declare(value cty.Value, path ...string) {
	p.scope.Variables[path[0]] = withAttribute(p.scope.Variables[path[0]], path[1:], value)
}

func withAttribute(object cty.Value, path []string, value cty.Value) cty.Value {
	if len(path) == 0 {
		return value
	}
	attributes := map[string]cty.Value{}
	if object.IsKnown() && !object.IsNull() {
		attributes = object.AsValueMap()
	}
	attributes[path[0]] = withAttribute(attributes[path[0]], path[1:], value)
	return cty.ObjectVal(attributes)
}

func (p *program) fail(place hcl.Range, err error) {
	if err != nil {
		p.faults = append(p.faults, fault{place.Start.Line, err.Error()})
	}
}

func (p *program) report(diagnostics hcl.Diagnostics) {
	for _, d := range diagnostics {
		line := 1
		if d.Subject != nil {
			line = d.Subject.Start.Line
		}
		p.faults = append(p.faults, fault{line, d.Summary + ": " + d.Detail})
	}
}
