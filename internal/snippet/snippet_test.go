package snippet_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/snippet"
)

var kindNames = [...]string{"expr", "name", "string", "template", "scalar", "null", "call", "list", "dict", "elision", "broken"}

func describe(n *snippet.Node) string {
	text := kindNames[n.Kind]
	if n.Text != "" {
		text += ":" + n.Text
	}
	var items []string
	for _, item := range n.Items {
		if item.Key != nil {
			items = append(items, item.Key.Text+"="+describe(item.Value))
		} else {
			items = append(items, describe(item.Value))
		}
	}
	if items != nil {
		text += "<" + strings.Join(items, " ") + ">"
	}
	return text
}

var pythonCases = map[string]string{
	`a.B("n", c=[1.5, None], d={'e': True})`: "call:a.B<string:n c=list<scalar:1.5 null:None> d=dict<e=scalar:True>>",
	"x: a.T = {}\ny = 1; z":                  "x name:a.T <- dict | y <- scalar:1 | name:z",
	"f(a == 1, b=-1)":                        "call:f<expr<name:a expr:== scalar:1> b=expr<expr:- scalar:1>>",
	"f(a=1  # ) not the end\n)":              "call:f<a=scalar:1>",
	`f(r"\"", f'{x}', """a"b""")`:            `call:f<string:\" template:{x} string:a"b>`,
	"f(a=1\n  ...\n  b=2, …)":                "call:f<a=scalar:1 elision:... b=scalar:2 elision:…>",
	"f().g(1)":                               "expr<call:f call:.g<scalar:1>>",
	"f(**a)":                                 "call:f<expr<expr:* expr:* name:a>>",
	"[a for a in b]":                         "expr<expr<name:a name:for name:a name:in name:b>>",
	"if a:\n  f()":                           "expr<expr<name:if name:a>> | call:f",
	"x = \\\n  1":                            "x <- scalar:1",
	"f(a=1 b=2)":                             "broken:f<a=expr<scalar:1 name:b expr:= scalar:2>>",
	"f(a=)":                                  "broken:f<a=broken>",
	"f([1)\n)\ng()":                          "call:f<broken<scalar:1>> | call:g",
	"x = 'open\ng()":                         "x <- broken | call:g",
}

func TestPython(t *testing.T) {
	for code, want := range pythonCases {
		var statements []string
		for _, s := range snippet.Parse(code, snippet.Python).Statements {
			text := describe(s.Value)
			if s.Annotation != nil {
				text = fmt.Sprintf("%s %s <- %s", s.Variable.Text, describe(s.Annotation), text)
			} else if s.Variable != nil {
				text = s.Variable.Text + " <- " + text
			}
			statements = append(statements, text)
		}
		if got := strings.Join(statements, " | "); got != want {
			t.Errorf("%s\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestPythonImports(t *testing.T) {
	const code = "import a.b as c, d\nfrom e.f import (g as h,\n  i,\n)\nfrom j import *\nfrom_ = 1"
	var got []string
	for _, statement := range snippet.Parse(code, snippet.Python).Imports {
		for _, name := range statement.Names {
			got = append(got, strings.Join([]string{statement.From, name.Name, name.Alias, code[name.Start:name.End]}, "|"))
		}
	}
	want := []string{"|a.b|c|a.b as c", "|d||d", "e.f|g|h|g as h", "e.f|i||i", "j|*||*"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDepthIsBounded(t *testing.T) {
	const depth = 100_000
	file := snippet.Parse(strings.Repeat("[", depth)+strings.Repeat("]", depth)+"\nf()", snippet.Python)
	nodes := 0
	for range file.Statements[0].Value.All() {
		nodes++
	}
	if nodes != snippet.MaxDepth+1 || file.Statements[1].Value.Text != "f" {
		t.Errorf("got %d nodes and then %s", nodes, describe(file.Statements[1].Value))
	}
}

var syntaxes = []*snippet.Syntax{snippet.Python, snippet.TypeScript, snippet.Go, snippet.CSharp, snippet.Java}

// FuzzParse checks that no reader panics, and that every node lies inside its parent, after the one before it.
func FuzzParse(f *testing.F) {
	for code := range pythonCases {
		f.Add(code)
	}
	f.Add("import * as a from 'a'; const { b: c } = require('b'); new a.B(`n`, { d, ...e } /* f */)")
	f.Add("import (a \"a\")\nusing B = C.D; a.NewB(ctx, &a.B{C: []a.C{{D: 1}}}); new() { E = new F[] { @\"\"\"\" } }")
	f.Add("import static a.*; new B(BArgs.builder().c(List.of(1), 2).build())")
	f.Add("resource \"a\" \"b\" {\n c {\n d = 1\n }\n}")
	f.Add("resources:\n  a: {type: b, properties: {c: [{fn::invoke: {function: d}}]}}")
	f.Fuzz(func(t *testing.T, code string) {
		snippet.ReadYAML(code)
		snippet.ReadHCL(code)
		for _, syntax := range syntaxes {
			for _, statement := range snippet.Parse(code, syntax).Statements {
				for node := range statement.Value.All() {
					checkOrder(t, node, len(code))
				}
			}
		}
	})
}

func checkOrder(t *testing.T, node *snippet.Node, length int) {
	at := node.Start
	for _, item := range node.Items {
		for _, child := range []*snippet.Node{item.Key, item.Value} {
			if child == nil {
				continue
			}
			if child.Start < at || child.End < child.Start {
				t.Fatalf("%v is out of order in %v", child.Span, node.Span)
			}
			at = child.End
		}
	}
	if at > node.End || node.End > length {
		t.Fatalf("%v does not hold its items", node.Span)
	}
}
