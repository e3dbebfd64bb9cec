package render_test

import (
	"context"
	"fmt"
	"log"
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
	twin, err := site.Append(nil, "tea/api-docs/pot/index.md")
	if err != nil {
		log.Fatal(err)
	}
	head, _, _ := strings.Cut(string(twin), "\n## ")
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
