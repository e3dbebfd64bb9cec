package render_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/docgen/docgen/render"
)

func Example() {
	loader := render.Loader{Stdin: strings.NewReader(`{
		"name": "tea",
		"resources": {"tea:index:Pot": {"description": "Brews tea."}}
	}`)}
	site, err := loader.Load(context.Background(), &render.Config{Sources: []render.Source{{Schema: "-@1.0.0"}}})
	if err != nil {
		log.Fatal(err)
	}
	for _, path := range site.Paths() {
		if strings.HasPrefix(path, "tea/api-docs/pot/") {
			fmt.Println(path)
		}
	}
	markdown, err := site.Append(nil, "tea/api-docs/pot/index.md")
	if err != nil {
		log.Fatal(err)
	}
	head, _, _ := strings.Cut(string(markdown), "\n## ")
	fmt.Print(head)
	// Output:
	// tea/api-docs/pot/index.html
	// tea/api-docs/pot/index.md
	// # Pot
	//
	// - Resource of tea 1.0.0
	// - Token: `tea:index:Pot`
	// - Import: `import pulumi_tea as tea`
	// - Name: `tea.Pot`
	//
	// Brews tea.
}

// This does what docgen build does.
func ExampleSite_Write() {
	ctx := context.Background()
	cfg, err := render.ReadConfig("docgen.yaml")
	if err != nil {
		log.Fatal(err)
	}
	site, err := new(render.Loader).Load(ctx, cfg)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := site.Write(ctx, cfg.Output, render.WriteOptions{}); err != nil {
		log.Fatal(err)
	}
	for _, problem := range site.Diagnostics() {
		if problem.Severity == render.Warning {
			fmt.Println(problem.Place, problem.Message)
		}
	}
}

// A site is an fs.FS, so a program can serve it without writing it.
func ExampleSite_Open() {
	loader := render.Loader{Stdin: strings.NewReader(`{"name": "tea", "resources": {"tea:index:Pot": {}}}`)}
	site, err := loader.Load(context.Background(), &render.Config{Sources: []render.Source{{Schema: "-"}}})
	if err != nil {
		log.Fatal(err)
	}
	reply := httptest.NewRecorder()
	http.FileServerFS(site).ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/tea/api-docs/pot/", nil))
	fmt.Println(reply.Code, reply.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}
