package render_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/render"
)

func gzipped(text string) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.Len()
}

func within(t *testing.T, what string, size, budget int) {
	t.Helper()
	if size == 0 || size > budget {
		t.Errorf("%s has %d bytes; its budget is %d", what, size, budget)
	}
}

func TestKubernetes(t *testing.T) {
	s := load(t, sources(testenv.Shared(t, "schemas/kubernetes-4.20.0.json")+"@4.20.0"))
	const api = "kubernetes/api-docs/"

	paths, err := os.ReadFile(testenv.Shared(t, "sdk-facts/kubernetes-4.20.0.registry-paths.txt"))
	if err != nil {
		t.Fatal(err)
	}
	for path := range strings.FieldsSeq(string(paths)) {
		s.file("kubernetes/" + path + "index.html")
	}

	chart := s.page(api+"helm/v4/chart/", "python")
	chart.at(".title + [data-note=see-also] a[href='https://www.pulumi.com/blog/kubernetes-chart-v4/']")
	chart.at("meta[name=description][content^='Chart is a component']")
	chart.links("v3 package", "../../v3/release/").none("#outputs [data-field=id]")
	chart.at("#create [data-form=class]").shows("post_renderer: Optional[pulumi.Input[PostRendererArgs]]", "args: ChartArgs")
	s.page(api+"helm/v4/chart/", "go").at("#create").shows("args *ChartArgs")
	s.page(api+"apps/v1/deployment/", "python").at("#create").shows("meta.v1.ObjectMetaArgs", "DeploymentInitArgs").lacks("_meta")
	s.page(api+"apps/v1beta1/deployment/", "python").at("[data-note=deprecated]").links("apps/v1/Deployment", "../../v1/deployment/")
	s.page(api+"yaml/configfile/", "python").at("main a[href='../v2/configgroup/']")

	for place, deprecated := range map[string]bool{
		"core/v1/podspec serviceAccount": true, "meta/v1/objectmeta selfLink": true, "events/v1beta1/eventseries state": true,
		"apiextensions/v1/customresourcedefinitionversion deprecated":         false,
		"apiextensions/v1/customresourcedefinitionversion deprecationWarning": false,
	} {
		dir, name, _ := strings.Cut(place, " ")
		notes := s.page("kubernetes/types/"+dir+"/", "python").field("fields", name).Find("[data-note=deprecated]")
		if (notes.Length() == 1) != deprecated {
			t.Errorf("%s has %d deprecation notes", place, notes.Length())
		}
	}

	var html int
	var assets, index string
	for _, path := range s.Paths() {
		if strings.HasSuffix(path, ".html") {
			html += len(s.file(path))
		} else if strings.HasPrefix(path, "_assets/") {
			assets += s.file(path)
		} else if strings.HasPrefix(path, "_data/kubernetes/search") {
			index += s.file(path)
		}
	}
	within(t, "all HTML", html, 60e6)
	within(t, "Deployment", len(s.file(api+"apps/v1/deployment/index.html")), 60e3)
	within(t, "the search index, gzipped", gzipped(index), 250e3)
	within(t, "CSS and JavaScript, gzipped", gzipped(assets), 30e3)
}

func TestDatadogDashboardIsSmall(t *testing.T) {
	s, err := new(render.Loader).Load(t.Context(), sources(testenv.Shared(t, "schemas/datadog-4.57.0.json")))
	if err != nil {
		t.Fatal(err)
	}
	within(t, "Dashboard", len(read(t, s, "datadog/api-docs/dashboard/index.html")), 2e6)
}

// BenchmarkRender is for profiles: it loads and renders a site on one core, and writes nothing.
func BenchmarkRender(b *testing.B) {
	for _, name := range []string{"kubernetes-4.20.0", "digitalocean-4.76.0"} {
		b.Run(name, func(b *testing.B) {
			cfg := sources(testenv.Shared(b, "schemas/"+name+".json"))
			var buf []byte
			for b.Loop() {
				s, err := new(render.Loader).Load(b.Context(), cfg)
				if err != nil {
					b.Fatal(err)
				}
				for _, path := range s.Paths() {
					if buf, err = s.Append(buf[:0], path); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
