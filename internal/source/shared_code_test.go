package source

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/docgen/docgen/internal/diskpath"
)

func TestAComponentIsAskedForAgainWhenItsSharedCodeChanges(t *testing.T) {
	cases := []struct{ file, text, shared string }{
		{"index.ts", `import { Size } from "../shared/types";`, "shared/types.ts"},
		{"index.ts", `import { Size } from "../shared/types.js";`, "shared/types.ts"},
		{"requirements.txt", "-e ../lib", "lib/sizes.py"},
		{"Web.csproj", `<ProjectReference Include="..\Lib\Lib.csproj" />`, "Lib/Size.cs"},
		{"main.go", `import "example.com/app/internal/sizes"`, "internal/sizes/sizes.go"},
		{"main.go", `import "example.com/app"`, "sizes.go"},
		{"package.json", `{"dependencies": {"sizes": "*", "installed": "1"}}`, "packages/sizes/index.ts"},
	}
	for _, c := range cases {
		t.Run(c.text, func(t *testing.T) {
			isolate(t)
			runs := standInCLI(t, printSmall)
			write(t, "app/go.mod", "module example.com/app\n")
			write(t, "app/packages/sizes/package.json", "{}")
			write(t, "app/node_modules/installed/index.js", "")
			if err := os.Symlink("../packages/sizes", "app/node_modules/sizes"); err != nil {
				t.Fatal(err)
			}
			write(t, "app/web/PulumiPlugin.yaml", "runtime: nodejs # The project is in ../../app")
			write(t, "app/web/README.md", "See ../docs/guide.md")
			write(t, "app/web/"+c.file, c.text)
			write(t, "app/"+c.shared, "before")
			runsOfABuild := func() int {
				summary(t, list(t, &Loader{}, Spec{Plugin: "app/web"}))
				return len(runs())
			}
			runsOfABuild()

			for _, unrelated := range []string{"docs/guide.md", "other/index.ts", "node_modules/installed/index.js"} {
				write(t, "app/"+unrelated, "changed")
			}
			if got := runsOfABuild(); got != 0 {
				t.Errorf("unrelated changes made %d runs, want none", got)
			}
			write(t, "app/"+c.shared, "after")
			if got := runsOfABuild(); got != 1 {
				t.Errorf("the change made %d runs, want 1", got)
			}
			shared, _ := diskpath.Real(filepath.Join("app", c.shared))
			if watched := SharedCode("app/web"); !slices.ContainsFunc(watched, func(path string) bool { return diskpath.IsWithin(path, shared) }) {
				t.Errorf("the preview watches %q, which lacks %s", watched, shared)
			}
		})
	}
}
