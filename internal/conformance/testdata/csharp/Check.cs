// Compiles many programs in one process: dotnet Check.dll RUNTIME.cs REFERENCE-ASSEMBLIES PROJECT...
// A project is a folder with sdk/ and programs/. Faults are printed as FILE:LINE: MESSAGE.
// Only the declarations of an SDK are compiled, so the runtime needs only what those name.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

// A shown type must agree with the SDK's on what may be null.
string[] nullabilityWarnings = { "CS8604", "CS8619", "CS8620", "CS8621", "CS8622" };

var framework = Directory.GetFiles(args[1], "*.dll")
    .Select(path => (MetadataReference)MetadataReference.CreateFromFile(path)).ToArray();
var runtime = Compile("Pulumi", new[] { args[0] }, framework);
Report(runtime.GetDiagnostics());
MetadataReference[] common = [.. framework, runtime.ToMetadataReference()];

foreach (var project in args.Skip(2))
{
    var sources = Directory.GetFiles(Path.Combine(project, "sdk"), "*.cs", SearchOption.AllDirectories);
    var sdk = Compile("Sdk", sources, common);
    Report(sdk.GetDeclarationDiagnostics().Where(d => d.Severity == DiagnosticSeverity.Error));
    MetadataReference[] references = [.. common, sdk.ToMetadataReference()];
    foreach (var program in Directory.GetFiles(Path.Combine(project, "programs")))
    {
        Report(Compile("Program", new[] { program }, references).GetDiagnostics());
    }
}

CSharpCompilation Compile(string name, string[] paths, MetadataReference[] references)
{
    var trees = paths.Select(path => CSharpSyntaxTree.ParseText(File.ReadAllText(path), path: path)).ToArray();
    var hasStatements = trees.Any(tree => tree.GetCompilationUnitRoot().Members.OfType<GlobalStatementSyntax>().Any());
    var kind = hasStatements ? OutputKind.ConsoleApplication : OutputKind.DynamicallyLinkedLibrary;
    var options = new CSharpCompilationOptions(kind, nullableContextOptions: NullableContextOptions.Enable, concurrentBuild: false);
    return CSharpCompilation.Create(name, trees, references, options);
}

void Report(IEnumerable<Diagnostic> diagnostics)
{
    foreach (var d in diagnostics.Where(d => d.Severity == DiagnosticSeverity.Error || nullabilityWarnings.Contains(d.Id)))
    {
        var place = d.Location.GetLineSpan();
        Console.WriteLine($"{place.Path}:{place.StartLinePosition.Line + 1}: {d.Id} {d.GetMessage()}");
    }
}
